// Writes the declarations that the package's exports reach. The compiler alone would write three times as many.
import { dirname, resolve } from "node:path";
import ts from "typescript";

const { options, fileNames } = ts.getParsedCommandLineOfConfigFile(
  "tsconfig.types.json",
  { noCheck: true },
  ts.sys,
);
const program = ts.createProgram(fileNames, options);
const reached = new Set(fileNames.map((file) => resolve(file)));
for (const file of reached) {
  program.emit(program.getSourceFile(file), (path, text) => {
    ts.sys.writeFile(path, text);
    for (const { fileName } of ts.preProcessFile(text).importedFiles)
      if (fileName.startsWith(".")) reached.add(resolve(dirname(file), fileName));
  });
}
