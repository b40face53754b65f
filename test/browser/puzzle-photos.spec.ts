import { readFileSync } from "node:fs";
import { crc32, deflateSync } from "node:zlib";
import { button, expect, reload, stat, test } from "../support/browser.ts";
import { expectBoard, openBoard } from "../support/puzzle-page.ts";

const BOARD = "1 2 3/4 0 6/7 5 8";
const UPRIGHT = "red green blue yellow";

const sample = (name: string) => readFileSync(`test/samples/photos/${name}`);
const input = (page) => page.getByLabel("Choose a photo");
const reference = (page) => page.getByRole("img", { name: "Reference picture" });
const cropArea = (page) => page.getByRole("application", { name: "Crop area" });
const gallery = (page) => page.locator(".gallery [aria-pressed]");

function choose(page, name: string, buffer = sample(name)) {
  return input(page).setInputFiles({ name, mimeType: "application/octet-stream", buffer });
}

/** The colours near the corners of a picture, in reading order. */
function corners(page, picture = reference(page)) {
  return picture.evaluate(async (image) => {
    await image.decode().catch(() => {});
    const context = new OffscreenCanvas(20, 20).getContext("2d");
    context.drawImage(image, 0, 0, 20, 20);
    const names = ["black", "blue", "green", "cyan", "red", "magenta", "yellow", "white"];
    return [0, 1, 2, 3]
      .map((corner) => context.getImageData(corner & 1 ? 18 : 1, corner & 2 ? 18 : 1, 1, 1).data)
      .map(([red, green, blue]) => names[(red >> 7) * 4 + (green >> 7) * 2 + (blue >> 7)])
      .join(" ");
  });
}

async function use(page, expected: string) {
  await button(page, "Use this picture").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect.poll(() => corners(page)).toBe(expected);
}

/** A black PNG: a few kilobytes, however many pixels it has. */
function blackPng(width: number, height: number) {
  const chunk = (type: string, data: Buffer) => {
    const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
    bytes.writeUInt32BE(data.length);
    bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
    return bytes;
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    sample("quarters.png").subarray(0, 8),
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(Buffer.alloc((Math.ceil(width / 8) + 1) * height))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

test.beforeEach(({ page }) => openBoard(page, BOARD, "picture"));

test("every orientation and format comes out upright, on the same board, and is sent nowhere", async ({
  page,
}) => {
  const sent = [];
  page
    .context()
    .on(
      "request",
      (request) => (request.postDataBuffer() || request.url().length > 200) && sent.push(request.url()),
    );
  const orientations = [1, 2, 3, 4, 5, 6, 7, 8].map((number) => `orientation-${number}.jpg`);
  for (const name of [
    ...orientations,
    "quarters.webp",
    "quarters.avif",
    "quarters.svg",
    "no-end-marker.jpg",
  ]) {
    await test.step(name, async () => {
      await choose(page, name);
      expect(await corners(page, cropArea(page).locator("img"))).toBe(UPRIGHT);
      await use(page, UPRIGHT);
    });
  }
  const video = Buffer.from("\0\0\0\x18ftypmp42\xff\xc0\0\x02\xff\xd8\xff\xd9", "latin1");
  await choose(page, "motion.jpg", Buffer.concat([sample("no-end-marker.jpg"), video]));
  await use(page, UPRIGHT);
  await expectBoard(page, BOARD);
  expect(sent).toEqual([]);
});

test("a transparent picture gets a backdrop, and tiles that look alike show their numbers", async ({
  page,
}) => {
  await choose(page, "transparent.png");
  await use(page, "red white white white");
  const labels = page
    .locator(".tile.is-numbered")
    .evaluateAll((tiles) => tiles.map((tile) => tile.dataset.label));
  expect((await labels).sort()).toEqual(["3", "6", "7", "8"]);
  await choose(page, "transparent-white.png");
  await use(page, "white black black black");
});

test("an SVG is drawn, whatever it is called and holds, and is never run", async ({ page }) => {
  const drawing = `<!-- ${"A long licence. ".repeat(20)}-->
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2" onload="document.querySelector('path').remove()">
    <path fill="red" d="M0 0h2v1H0z"/><foreignObject><p xmlns="http://www.w3.org/1999/xhtml"/></foreignObject></svg>`;
  await choose(page, "drawing.txt", Buffer.from(drawing));
  await use(page, "red red white white");
});

test("a dropped photo leaves the game as it was, and is a new game once its crop is confirmed", async ({
  page,
}) => {
  await page.keyboard.press("ArrowUp");
  await choose(page, "quarters.png");
  await button(page, "Close").click();
  await button(page, "Continue").click();
  await expectBoard(page, "1 2 3/4 5 6/7 0 8");
  await choose(page, "quarters.png");
  await use(page, UPRIGHT);
  await expect(stat(page, "Moves")).toHaveText("0");
  await button(page, "Bring it back").click();
  await expect(stat(page, "Moves")).toHaveText("1");
  await expect.poll(() => corners(page)).not.toBe(UPRIGHT);
  await button(page, "Gallery").click();
  await button(page, "Delete this photo").click();
  await expect(gallery(page)).toHaveCount(6);
});

test("a file that cannot be used is explained, and changes nothing", async ({ page }) => {
  const before = await reference(page).getAttribute("src");
  const cut = (name: string) => sample(name).subarray(0, sample(name).length * 0.7);
  for (const [name, buffer, words] of [
    ["IMG_1.jpg", sample("quarters.heic"), /"IMG_1.jpg" is a HEIC photo.*Export it as a JPEG/],
    ["cut.jpg", cut("orientation-1.jpg"), "this JPEG file is damaged"],
    ["<b>notes.png", Buffer.from("hello"), '"<b>notes.png" is not a photo'],
    ["vast.png", blackPng(20_000, 20_000), "20000 × 20000 pixels. The limit is 128 megapixels"],
  ]) {
    await choose(page, name, buffer);
    await expect(page.getByRole("alert")).toContainText(words);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await button(page, "Dismiss").click();
  }
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(101 * 1024 * 1024)], "huge.jpg"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(page.getByRole("alert")).toContainText("The limit for a photo is 100 MB");
  await expect(reference(page)).toHaveAttribute("src", before);
  await button(page, "Gallery").click();
  await expect(gallery(page)).toHaveCount(6);
});

test("a huge photo is stored scaled down, and a single pixel plays too", async ({ page }) => {
  await choose(page, "wide.png", blackPng(4500, 1000));
  await expect(cropArea(page).locator("img")).toHaveJSProperty("naturalWidth", 3000);
  await use(page, "black black black black");
  await choose(page, "dot.png", blackPng(1, 1));
  await use(page, "black black black black");
});

test("a photo can be dropped or pasted, even on a board of numbers", async ({ page }) => {
  for (const type of ["drop", "paste"]) {
    await page.goto("about:blank");
    await openBoard(page, BOARD, "numbers");
    await expect(reference(page)).toHaveCount(0);
    await page.evaluate(
      ([kind, bytes]) => {
        const files = new DataTransfer();
        files.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
        const options = { bubbles: true, dataTransfer: files, clipboardData: files };
        document.body.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, options));
      },
      [type, [...sample("quarters.png")]],
    );
    await button(page, "Use this picture").click();
    await expect.poll(() => corners(page)).toBe(UPRIGHT);
  }
});

test("the crop follows the mouse, the keys and two fingers", async ({ page }) => {
  const begin = async (name: string) => {
    await choose(page, name);
    const box = await cropArea(page).boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };

  const { x, y } = await begin("quarters.png");
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -900);
  await expect(page.getByRole("slider", { name: "Zoom" })).toHaveValue("5");
  await page.mouse.down();
  await page.mouse.move(x + 280, y + 280, { steps: 3 });
  await page.mouse.up();
  await use(page, "red red red red");

  // The same picture, chosen again, keeps its crop.
  await begin("quarters.gif");
  await expect(page.getByRole("slider", { name: "Zoom" })).toHaveValue("5");
  await use(page, "red red red red");

  await begin("quarters.svg");
  await expect(cropArea(page)).toBeFocused();
  for (const key of [...Array(6).fill("+"), ...Array(14).fill("ArrowLeft")]) await page.keyboard.press(key);
  await use(page, "green green yellow yellow");

  await begin("orientation-1.jpg");
  const session = await page.context().newCDPSession(page);
  const touch = (type: string, down: number, ...across: number[]) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: across.map((offset, id) => ({ id, x: x + offset, y: y + down })),
    });
  await touch("touchStart", 100, -30, 30);
  await touch("touchMove", 0, -60, 60);
  await touch("touchMove", -100, -120, 120);
  await touch("touchEnd", 0);
  await expect(page.getByRole("slider", { name: "Zoom" })).toHaveValue("4");
  await use(page, "blue yellow blue yellow");
});

test("the gallery keeps a photo once, crops it again, deletes it and brings it back", async ({ page }) => {
  await choose(page, "orientation-6.jpg");
  await use(page, UPRIGHT);
  await reload(page);
  await expect.poll(() => corners(page)).toBe(UPRIGHT);
  await button(page, "Gallery").click();
  await expect(gallery(page)).toHaveCount(7);
  await expect(button(page, "orientation-6")).toHaveAttribute("aria-pressed", "true");

  await button(page, "Crop again").click();
  await page.getByRole("slider", { name: "Zoom" }).fill("4");
  await cropArea(page).focus();
  for (let step = 0; step < 14; step++) await page.keyboard.press("ArrowDown");
  await use(page, "red green red green");
  await choose(page, "orientation-6.jpg");
  await expect(page.getByRole("slider", { name: "Zoom" })).toHaveValue("4");
  await button(page, "Close").click();

  await button(page, "Gallery").click();
  const widthOf = async (selector) => (await page.locator(selector).boundingBox()).width;
  expect((await widthOf(".gallery-thumbnail img")) / (await widthOf(".gallery-thumbnail"))).toBeGreaterThan(
    3.9,
  );
  await button(page, "Delete this photo").click();
  await expect(gallery(page)).toHaveCount(6);
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => corners(page)).toBe("red green red green");
});
