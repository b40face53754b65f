/** Tells the id of a player's photo from a built-in picture's. */
export const PHOTO_ID_PREFIX = "photo-";
