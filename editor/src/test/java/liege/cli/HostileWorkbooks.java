package liege.cli;

import static liege.cli.HostileFile.MEGABYTE;
import static liege.cli.HostileFile.bulky;
import static liege.cli.HostileFile.bytes;
import static liege.cli.HostileFile.module;
import static liege.cli.HostileFile.times;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import liege.check.ModuleReader;
import liege.sheet.ExportedTab;
import liege.sheet.WorkbookWriter;
import liege.yaml.ModuleFiles;

/** Workbooks that ask too much, and large ones that must be imported as quickly as those are refused. */
final class HostileWorkbooks {
    private static final int ROWS = 20_000;

    private HostileWorkbooks() {}

    static List<HostileFile> all() {
        return List.of(
                bulky("20,000 rows of xlsx", ROWS + " added", in -> roster(in, "xlsx")),
                bulky("20,000 rows of ods", ROWS + " added", in -> roster(in, "ods")),
                bulky("20,000 rows of csv", ROWS + " added", in -> roster(in, "csv")),
                bulky("workbook that unpacks", "limit of 128 MB", in -> excel(in, " ".repeat(129 * MEGABYTE), "")),
                bulky(
                        "workbook of many cells",
                        "limit",
                        in -> excel(in, times(500_000, "<row>" + "<c><v>1</v></c>".repeat(9) + "</row>"), "")),
                bulky(
                        "workbook of far cells",
                        "limit",
                        in -> excel(in, times(200_000, "<row><c r='XFD1'/></row>"), "")),
                bulky("workbook of one far cell", "damaged", in -> excel(in, "<row><c r='ZZZZZZ1'/></row>", "")),
                bulky(
                        "workbook of one long cell",
                        "limit",
                        in -> excel(
                                in,
                                "<row><c t='inlineStr'><is><t>" + "é".repeat(60 * MEGABYTE) + "</t></is></c></row>",
                                "")),
                bulky(
                        "workbook of merged cells",
                        "limit",
                        in -> excel(
                                in,
                                "<row><c r='A1'><v>1</v></c><c r='B1'><v>1</v></c></row><row><c r='XFD9999'><v>1</v></c></row>",
                                "<mergeCell ref='B1:XFD9999'/>".repeat(1000))));
    }

    private static List<Object> take(Path folder, Path file) throws IOException {
        return List.of(
                "import", "sheet", file, "--into", module(folder.resolve("m")), "--as", "pieces", "--id", "army");
    }

    private static List<Object> roster(Path folder, String format) throws IOException {
        List<List<String>> rows = new ArrayList<>(
                List.of(List.of("Name", "Copies", "Nation", "Strength", "Move", "Elite", "Reduced strength")));
        for (int i = 0; i < ROWS; i++) {
            rows.add(List.of(
                    "División " + i,
                    "" + (1 + i % 2),
                    "nation " + i % 9,
                    "" + (2 + i % 4),
                    "" + (3 + i % 3),
                    i % 5 == 0 ? "yes" : "no",
                    "1"));
        }
        Path file = folder.resolve("army." + format);
        WorkbookWriter.write(
                ModuleReader.read(ModuleFiles.of(Map.of())).module(),
                List.of(new ExportedTab("Army", rows, Set.of(1, 3, 4, 6))),
                file);
        return take(folder, file);
    }

    private static List<Object> excel(Path folder, String rows, String merges) throws IOException {
        return take(
                folder,
                HostileFile.zip(
                        folder.resolve("in.xlsx"),
                        Map.of(
                                "[Content_Types].xml", bytes("<Types/>"),
                                "xl/workbook.xml",
                                        bytes(
                                                "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'>"
                                                        + "<sheets><sheet name='a' r:id='a'/></sheets></workbook>"),
                                "xl/_rels/workbook.xml.rels",
                                        bytes(
                                                "<Relationships><Relationship Id='a' Target='worksheets/a.xml'/></Relationships>"),
                                "xl/worksheets/a.xml",
                                        bytes("<worksheet><sheetData>" + rows + "</sheetData>" + merges
                                                + "</worksheet>"))));
    }
}
