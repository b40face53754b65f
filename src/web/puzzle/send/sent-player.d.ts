declare module "virtual:sent-player" {
  const code: import("./sent-page.ts").PlayerCode;
  export default code;
}
