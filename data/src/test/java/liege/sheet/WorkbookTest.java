package liege.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipOutputStream;
import liege.check.ModuleReader;
import liege.diff.ModuleDiff;
import liege.model.Kind;
import liege.model.Module;
import liege.yaml.ModuleFiles;
import liege.yaml.Zips;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorkbookTest {
    private static final String CLEAN = "name,nation,count,strength,move,reduced strength,reduced move,code\n"
            + "Foot,France,2,3,4,2,3,0101\nHorse,France,1,2,6,1,5,0102\n";

    @TempDir
    Path folder;

    static Stream<Arguments> samples() throws IOException {
        return Stream.concat(
                RoundTripTest.samples().stream().map(sample -> Arguments.of(sample, "xlsx")),
                Stream.of(Arguments.of(Path.of(System.getProperty("liege.root"), "samples", "ulcera"), "ods")));
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aSampleComesBackWithNoByteChangedAndFillsItsEmptiedFilesAgain(Path sample, String format) throws IOException {
        Bench bench = new Bench();
        bench.files = ModuleFiles.open(sample);
        Path book = folder.resolve("all." + format);
        bench.export(book);
        assertComesBack(bench, book);
    }

    /** Run with -Dlibreoffice, where its {@code soffice} is on the path. */
    @ParameterizedTest
    @MethodSource("samples")
    @EnabledIfSystemProperty(named = "libreoffice", matches = ".*")
    void alsoAfterLibreOfficeHasSavedIt(Path sample, String format) throws Exception {
        Bench bench = new Bench();
        bench.files = ModuleFiles.open(sample);
        Path book = folder.resolve("all." + format);
        bench.export(book);
        for (String saved : List.of("xlsx", "ods")) {
            Path out = folder.resolve(saved);
            assertThat(new ProcessBuilder(
                                    "soffice",
                                    "-env:UserInstallation="
                                            + folder.resolve("profile").toUri(),
                                    "--headless",
                                    "--convert-to",
                                    saved,
                                    "--outdir",
                                    out.toString(),
                                    book.toString())
                            .redirectErrorStream(true)
                            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .start()
                            .waitFor())
                    .isZero();
            assertComesBack(bench, out.resolve("all." + saved));
        }
    }

    private static void assertComesBack(Bench bench, Path book) throws IOException {
        ModuleFiles whole = bench.files;
        assertThat(bench.take(book))
                .hasSameSizeAs(TabNames.tables(bench.module()))
                .allSatisfy(plan -> {
                    assertThat(plan.faults()).isEmpty();
                    assertThat(plan.notices()).isEmpty();
                    assertThat(plan.texts()).isEmpty();
                });
        Module module = bench.module();
        for (SheetTarget table : TabNames.tables(module)) {
            String text = TargetFile.text(bench.files, table.path(module))
                    .replaceFirst("(?m)^" + table.contents().section() + ":.*\n(([ #].*)?\n)*", "");
            bench.files = bench.files.has(table.path(module))
                    ? bench.files.with(Map.of(table.path(module), Bench.utf8(text)))
                    : bench.files;
        }
        assertThat(bench.module().kinds()).isEmpty();
        assertThat(bench.take(book)).flatMap(ImportPlan::faults).isEmpty();
        assertThat(ModuleDiff.between(
                        new ModuleDiff.Version(whole, ModuleReader.read(whole).module()),
                        new ModuleDiff.Version(bench.files, bench.module())))
                .isEmpty();
        bench.files = whole;
    }

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "ods"})
    void textStaysTextAndComesBackAsItWas(String format) throws IOException {
        List<String> texts = List.of(
                "=SUM(A1)", "+1", "'=x", "#REF!", "0101", "2-4", "=\"a\"", "a  b\tc\nd <&> 😀", "_x0041_", "TRUE");
        Path book = folder.resolve("t." + format);
        List<List<String>> rows =
                Stream.concat(Stream.of("name"), texts.stream()).map(List::of).toList();
        WorkbookWriter.write(new Bench().module(), List.of(new ExportedTab("cards t", rows, Set.of())), book);
        Bench bench = new Bench();
        assertThat(bench.take(book)).flatMap(ImportPlan::faults).isEmpty();
        assertThat(bench.module().kinds()).extracting(Kind::name).isEqualTo(texts);
        assertThat(((CellTab) Workbook.read(book, null).tabs().get(0)).hasFormulas())
                .isFalse();
    }

    private Path excel(Consumer<Worksheet> filling) throws IOException {
        Path file = folder.resolve("kept.xlsx");
        try (var book = new org.dhatim.fastexcel.Workbook(Files.newOutputStream(file), "Test", null)) {
            book.newWorksheet("Ideas").value(0, 0, "More horses");
            filling.accept(book.newWorksheet("Pieces T"));
        }
        return file;
    }

    private static void put(Worksheet sheet, int row, Object... cells) {
        for (int i = 0; i < cells.length; i++) {
            if (cells[i] instanceof Number number) {
                sheet.value(row, i + 1, number);
            } else {
                sheet.value(row, i + 1, (String) cells[i]);
            }
        }
    }

    private Path zip(String name, Map<String, String> parts) throws IOException {
        Path file = folder.resolve(name);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                Zips.store(zip, part.getKey(), Bench.utf8(part.getValue()));
            }
        }
        return file;
    }

    private Path calc(String rows) throws IOException {
        return zip(
                "kept.ods",
                Map.of(
                        "content.xml",
                        "<o:document-content xmlns:o='urn:oasis:names:tc:opendocument:xmlns:office:1.0' xmlns='urn:other'><o:spreadsheet>"
                                + "<table name='pieces t'>"
                                + rows.replace("<r", "<table-row")
                                        .replace("</r>", "</table-row>")
                                        .replace("<c", "<table-cell")
                                        .replace("</c>", "</table-cell>")
                                + "</table></o:spreadsheet></o:document-content>"));
    }

    private static Map<String, String> imported(Path book) throws IOException {
        return ImportPlan.texts(new Bench("pieces/t.yaml", "name: T\n").take(book));
    }

    @Test
    void aWorkbookAsPeopleKeepOneGivesWhatACleanSheetGives() throws IOException {
        Path kept = excel(sheet -> {
            put(sheet, 0, "Order of battle");
            put(sheet, 2, "NAME", "Nation", "Copies", "Full", "", "Reduced", "", "Code");
            put(sheet, 3, "", "", "", "Strength", "Move", "Strength", "Move");
            put(sheet, 4, "The line");
            put(sheet, 5, "Foot ", "France", "2", 3.0000000000000004, 4, 2, 3, 101);
            put(sheet, 6, "Horse", "", 1, " 2", 6, 1, 5, "0102");
            put(sheet, 8, "Total", "", 3);
            sheet.style(5, 8).format("0000").set();
            for (int[] range :
                    new int[][] {{0, 1, 0, 8}, {2, 1, 3, 1}, {2, 4, 2, 5}, {2, 6, 2, 7}, {4, 1, 4, 8}, {5, 2, 6, 2}}) {
                sheet.range(range[0], range[1], range[2], range[3]).merge();
            }
        });
        assertThat(imported(kept))
                .isNotEmpty()
                .isEqualTo(new Bench("pieces/t.yaml", "name: T\n")
                        .take(SheetKind.PIECES, CLEAN)
                        .texts());
    }

    @Test
    void aFormulaGivesItsValueAndOneWithoutAValueIsNamed() throws IOException {
        Path calculated = calc(
                "<r><c><p>id</p></c><c><p>count</p></c></r><r number-rows-repeated='2'><c/></r>"
                        + "<r><c><o:annotation><p>Mine</p></o:annotation><p>a</p></c><c formula='of:=1+2' o:value-type='float' o:value='3'><p>3,00</p></c>"
                        + "<c number-columns-repeated='16000'/></r><r number-rows-repeated='1048000'><c number-columns-repeated='16384'/></r>");
        assertThat(imported(calculated).get("pieces/t.yaml")).contains("a: {count: 3}");
        Path bare = excel(sheet -> {
            put(sheet, 0, "id", "count");
            put(sheet, 1, "a");
            sheet.formula(1, 2, "1+2");
        });
        assertThat(new Bench("pieces/t.yaml", "name: T\n").take(bare))
                .flatMap(Bench::faults)
                .containsExactly(
                        "row 2, column C (count): this formula has no value yet; open the file in your spreadsheet and save it");
    }

    @Test
    void whatIsLockedDamagedOrPastTheLimitsIsRefusedWithItsCause() throws IOException {
        byte[] whole = Files.readAllBytes(excel(sheet -> put(sheet, 0, "id")));
        byte[] old = HexFormat.of().parseHex("d0cf11e0a1b11ae1" + "00".repeat(8));
        byte[] locked = Arrays.copyOf(old, 48);
        System.arraycopy("EncryptedPackage".getBytes(StandardCharsets.UTF_16LE), 0, locked, 16, 32);
        Map.of(
                        Files.write(folder.resolve("cut.xlsx"), Arrays.copyOf(whole, whole.length / 2)), "damaged",
                        Files.write(folder.resolve("old.xls"), old), "old format",
                        Files.write(folder.resolve("locked.xlsx"), locked), "password",
                        zip("locked.ods", Map.of("META-INF/manifest.xml", "<manifest:encryption-data/>")), "password",
                        zip("letter.docx", Map.of("word/document.xml", "<a/>")), "not a spreadsheet",
                        zip(
                                        "entity.ods",
                                        Map.of("content.xml", "<!DOCTYPE a [<!ENTITY b SYSTEM 'old.xls'>]><a>&b;</a>")),
                                "damaged",
                        calc("<r number-rows-repeated='99999'><c number-columns-repeated='9999'><p>x</p></c></r>"),
                                "limit")
                .forEach((file, cause) -> assertThatThrownBy(() -> Workbook.read(file, null))
                        .isInstanceOf(IOException.class)
                        .hasMessageContainingAll(file.toString(), cause));
    }

    @Test
    void anExportReplacesAnEarlierOneButNothingMadeByHand() throws IOException {
        Bench bench = new Bench("pieces/t.yaml", "pieces: {a: {}}");
        List<ExportedTab> tab =
                List.of(SheetExport.tab(bench.files, bench.module(), new SheetTarget(SheetKind.PIECES, "t")));
        for (String name : List.of("a.csv", "a.tsv", "a.xlsx", "a.ods")) {
            WorkbookWriter.write(bench.module(), tab, folder.resolve(name));
            WorkbookWriter.write(bench.module(), tab, folder.resolve(name));
        }
        Map.of(
                        Files.writeString(folder.resolve("mine.csv"), "id;name;artist\na;A;Ana\n"),
                                "a column of its own, \"artist\"",
                        excel(sheet -> put(sheet, 0, "id")), "another tab, \"Ideas\"",
                        calc("<r><c><p>id</p></c></r><r><c formula='of:=A1'><p>id</p></c></r>"), "formulas")
                .forEach((file, cause) -> assertThatThrownBy(() -> WorkbookWriter.write(bench.module(), tab, file))
                        .hasMessageContainingAll(cause, "left alone"));
        assertThat(folder.resolve("mine.csv")).content().contains("Ana");
    }
}
