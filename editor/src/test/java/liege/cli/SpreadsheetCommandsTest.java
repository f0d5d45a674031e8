package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpreadsheetCommandsTest {
    @TempDir
    Path folder;

    private Path module;

    @BeforeEach
    void startModule() {
        module = folder.resolve("game");
        assertThat(CommandRun.of("new", module, "--template", "point-to-point").status())
                .isZero();
    }

    private CommandRun take(String csv, String... options) throws IOException {
        Path file = Files.writeString(folder.resolve("My table.csv"), csv);
        return CommandRun.of(Stream.concat(Stream.of("import", "csv", file, "--into", module), Stream.of(options))
                .toArray());
    }

    @Test
    void aDeckIsMadeFromASheetAndComesOutAgain() throws IOException {
        CommandRun call = take("Name;Qty;Text\nEscalón;12;=two\n", "--as", "cards");
        assertThat(call.out().lines())
                .containsExactly(
                        "New attributes: text (text).", "decks/my-table.yaml: 1 added, 0 changed, 0 unchanged.");
        Path out = folder.resolve("out.csv");
        assertThat(CommandRun.of("export", "csv", module, "--as", "cards", "--out", out)
                        .status())
                .isZero();
        assertThat(Files.readString(out)).isEqualTo("\uFEFFid,name,count,text\r\nescalon,Escalón,12,'=two\r\n");
        assertThat(CommandRun.of("check", module).status()).isZero();
    }

    @Test
    void aBadRowLeavesEveryFileAsItWas() throws IOException {
        String manifest = Files.readString(module.resolve("module.yaml"));
        CommandRun call = take("name,count,cost\nGood,1,2\nBad,many,2\n", "--as", "cards", "--id", "events");
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err())
                .contains("row 3, column B (count): \"many\" is not a whole number", "Nothing was imported.");
        assertThat(module.resolve("module.yaml")).hasContent(manifest);
        assertThat(module.resolve("decks/events.yaml")).doesNotExist();
    }

    @Test
    void columnsNamedLikeTheRulesOwnWordsLeaveAModuleThatChecks() throws IOException {
        CommandRun call = take(
                "name,owner,kind,space,face,size,layout\nGuard,me,old,wide,up,big,plain\n",
                "--as",
                "pieces",
                "--id",
                "more");
        assertThat(call.status()).as(call.err()).isZero();
        assertThat(CommandRun.of("check", module).status()).isZero();
        assertThat(CommandRun.of("info", module, "--json").out())
                .contains("\"me\"", "\"old\"", "\"wide\"", "\"up\"", "\"big\"", "\"plain\"");
    }

    @Test
    void typeIsAnOrdinaryColumnAlsoWhereAPackWantsWordsForIt() throws IOException {
        Files.writeString(module.resolve("rules/sorts.rules"), "attribute piece.type: word = None\n");
        CommandRun call = take("Name,Type\nGuard,Heavy foot\nNey,General\n", "--as", "pieces", "--id", "more");
        assertThat(call.out()).as(call.err()).contains("New attributes: type (heavy-foot, general).");
        assertThat(CommandRun.of("check", module).status()).isZero();
    }

    @Test
    void anEncodingThatWasGuessedIsNamedAndAnotherCanBe() throws IOException {
        Path file = Files.write(folder.resolve("old.csv"), "id,name\na,Ёж\n".getBytes("IBM866"));
        List<Object> call = List.of("import", "sheet", file, "--into", module, "--as", "cards", "--id", "d");
        assertThat(CommandRun.of(call.toArray()).out())
                .contains("is not Unicode, and was read as windows-", "--encoding");
        assertThat(CommandRun.of(Stream.concat(call.stream(), Stream.of("--encoding", "cp866"))
                                .toArray())
                        .out())
                .doesNotContain("Unicode");
        assertThat(module.resolve("decks/d.yaml"))
                .content(StandardCharsets.UTF_8)
                .contains("Ёж");
        assertThat(take("id\na\n", "--as", "cards", "--encoding", "klingon").status())
                .isEqualTo(2);
    }

    @Test
    void columnsCanBeSentElsewhere() throws IOException {
        String csv = "Beast,How many,Pw,Artist\nWolf,3,2,Ana\n";
        take(
                csv,
                "--as",
                "cards",
                "--id",
                "d",
                "--column",
                "beast=name",
                "--column",
                "How many=count",
                "--column",
                "Pw=power",
                "--column",
                "Artist=skip");
        assertThat(module.resolve("decks/d.yaml")).hasContent("cards:\n  wolf: {name: Wolf, count: 3, power: 2}\n");
        assertThat(take(csv, "--as", "cards", "--column", "Best=name").err()).contains("did you mean \"Beast\"");
    }

    @Test
    void theWholeModuleGoesToOneWorkbookFromWhichAnyTabComesBack() throws IOException {
        Path book = folder.resolve("all.xlsx");
        assertThat(CommandRun.of("export", "sheet", module, "--out", folder.resolve("all.csv"))
                        .status())
                .isEqualTo(2);
        assertThat(CommandRun.of("export", "sheet", module, "--out", book).status())
                .isZero();
        assertThat(CommandRun.of("import", "sheet", book, "--into", module)
                        .out()
                        .lines())
                .hasSizeGreaterThan(3)
                .allMatch(line -> line.contains(": 0 added, 0 changed"));
        assertThat(CommandRun.of("import", "sheet", book, "--into", module, "--as", "pieces", "--sheet", "Pieces Army")
                        .out())
                .startsWith("pieces/army.yaml: 0 added, 0 changed");
    }

    @Test
    void wrongCallsEndWithStatusTwo() throws IOException {
        assertThat(take("id\na\n", "--as", "cards", "--id", "../outside").status())
                .isEqualTo(2);
        assertThat(take("id\na\n", "--as", "towns").status()).isEqualTo(2);
        assertThat(CommandRun.of("import").status()).isEqualTo(2);
        assertThat(CommandRun.of(
                                "export",
                                "csv",
                                module,
                                "--as",
                                "spaces",
                                "--id",
                                "nowhere",
                                "--out",
                                folder.resolve("a.csv"))
                        .status())
                .isEqualTo(2);
        assertThat(CommandRun.of("export", "graph", module, "--out", folder.resolve("a.png"))
                        .status())
                .isEqualTo(2);
    }

    @Test
    void newRowsAreNotPutInOneOfSeveralDecksByGuess() throws IOException {
        take("id\na\n", "--as", "cards", "--id", "one");
        take("id\nb\n", "--as", "cards", "--id", "two");
        assertThat(take("id\nc\n", "--as", "cards").err())
                .contains("say with --id which deck gets the new rows: one, two");
    }

    @Test
    void anExportNeverReplacesAFileOfAnotherKind() throws IOException {
        Path letter = Files.writeString(folder.resolve("letter.dot"), "Dear Sir");
        assertThat(CommandRun.of("export", "csv", module, "--as", "spaces", "--out", letter)
                        .status())
                .isEqualTo(1);
        assertThat(CommandRun.of("export", "graph", module, "--out", letter).status())
                .isEqualTo(1);
        assertThat(letter).hasContent("Dear Sir");
    }

    @Test
    void diffTellsWhatAnImportChanged() throws IOException {
        Path older = folder.resolve("older/game");
        CommandRun.of("new", older, "--template", "point-to-point");
        assertThat(CommandRun.of("diff", older, module))
                .isEqualTo(new CommandRun(0, "", "No differences." + System.lineSeparator()));
        take("name\nEchelon\n", "--as", "cards", "--id", "battle");
        assertThat(CommandRun.of("diff", older, module).out().lines())
                .containsExactly("Deck battle: deck added", "Echelon: card added");
    }

    @Test
    void aGraphIsWrittenInTheFormatOfItsFilesName() throws IOException {
        assertThat(CommandRun.of("export", "graph", CommandRun.STRATEGO, "--out", folder.resolve("a.graphml"))
                        .status())
                .isZero();
        assertThat(CommandRun.of("export", "graph", CommandRun.STRATEGO, "--out", folder.resolve("a.dot"))
                        .status())
                .isZero();
        assertThat(Files.readAllLines(folder.resolve("a.graphml")))
                .filteredOn(line -> line.contains("<edge "))
                .hasSize(180);
        assertThat(Files.readAllLines(folder.resolve("a.dot")))
                .filteredOn(line -> line.contains(" -- "))
                .hasSize(180);
    }
}
