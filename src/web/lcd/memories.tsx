import "./memories.css";
import type { VNode } from "preact";
import { t } from "../../core/words.ts";
import type { Hd44780 } from "../../lcd/chip/hd44780.ts";
import { hex } from "../../lcd/chip/instructions.ts";
import { characterOf, FIRST_ROM_CODE, type Rom } from "../../lcd/chip/rom.ts";
import { type Memory, memoriesOf } from "../../lcd/trace/memory.ts";
import { binary } from "../../lcd/workbench/glyph-edits.ts";
import { GlyphPicture } from "./module.tsx";

/** Both memories of each of a chip's controllers, with the place where the next byte goes marked. */
export function Memories({ chip }: { chip: Hd44780 }): VNode {
  const memories = memoriesOf(chip);
  return (
    <>
      {memories.map((memory, index) => {
        const title =
          memories.length === 1
            ? t("Inside the chip")
            : index === 0
              ? t("Upper controller")
              : t("Lower controller");
        return (
          <section key={index} class="workbench-card" aria-label={title}>
            <h2>{title}</h2>
            <ul class="chip-modes" lang="en" dir="ltr">
              {memory.modes.map((mode) => (
                <li key={mode}>{mode}</li>
              ))}
            </ul>
            <TextMemory memory={memory} rom={chip.rom} />
            <GlyphMemory memory={memory} />
          </section>
        );
      })}
    </>
  );
}

function TextMemory({ memory: { text, glyphs }, rom }: { memory: Memory; rom: Rom }): VNode {
  return (
    <table class="text-memory" dir="ltr">
      <caption dir="auto">
        {t("Text memory (DDRAM)")} <span class="soft">{t("The lit part is on the glass.")}</span>
      </caption>
      <tbody lang="en">
        {text.map((row) => (
          <tr key={row[0]?.address}>
            <th scope="row">{hex(row[0]?.address ?? 0)}</th>
            {row.map(({ address, code, isOnGlass, isNext }) => (
              <td
                key={address}
                title={`${hex(code)} at ${hex(address)}`}
                class={isOnGlass ? "on-glass" : undefined}
                aria-current={isNext || undefined}
              >
                {code < FIRST_ROM_CODE ? <u>{code % glyphs.length}</u> : characterOf(code, rom)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function GlyphMemory({ memory: { glyphs } }: { memory: Memory }): VNode {
  return (
    <figure class="glyph-memory">
      <figcaption>{t("Glyph memory (CGRAM)")}</figcaption>
      <ol dir="ltr">
        {glyphs.map(({ rows, isNext }, slot) => (
          <li key={slot} title={rows.map(hex).join(" ")} aria-current={isNext || undefined}>
            <GlyphPicture rows={rows} />
            {slot}
            <span class="sr-only">: {rows.map(binary).join(" ")}</span>
          </li>
        ))}
      </ol>
    </figure>
  );
}
