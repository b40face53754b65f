/** "1,200", whatever the browser's language, to match the words around it. */
export const formatCount = (count: number): string => count.toLocaleString("en-US");
