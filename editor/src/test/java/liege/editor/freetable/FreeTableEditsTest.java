package liege.editor.freetable;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import liege.diff.ModuleDiff;
import liege.editor.ModuleCopies;
import liege.editor.WindowOpener;
import liege.editor.document.Document;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.KindSet;
import liege.editor.document.NamedThing;
import liege.editor.document.WriteText;
import liege.editor.form.KeyControl;
import liege.editor.manifest.TranslationTexts;
import liege.editor.refactor.Mentions;
import liege.editor.refactor.RenameThing;
import liege.model.Handling;
import liege.model.Problem;
import liege.model.Table;
import liege.model.Trait;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class FreeTableEditsTest {
    public static final Path FRONTIER = ModuleCopies.ROOT.resolve("editor/src/test/resources/frontier");
    static final String TABLE = "table/table.yaml";

    @TempDir
    Path folder;

    private Document document;

    @BeforeEach
    void open() throws IOException {
        document = WindowOpener.read(FRONTIER);
    }

    private TableEntry entry(String... keys) {
        return TableEntry.at(document.module(), List.of(keys)).orElseThrow();
    }

    private void perform(Edit edit) {
        document.perform(edit, null);
        ModuleCopies.reread(document);
        assertThat(document.problems()).noneMatch(Problem::isError);
    }

    private void change(TableEntry entry, Consumer<TableText> change) {
        perform(entry.edit("", change));
    }

    private List<String> added() {
        return document.draft().unsaved().stream()
                .flatMap(file ->
                        ModuleCopies.diff(Objects.toString(file.savedText(), ""), Objects.toString(file.text(), ""))
                                .stream())
                .filter(line -> line.startsWith("+"))
                .map(line -> line.substring(1).strip())
                .toList();
    }

    private List<String> renamed(NamedThing.Sort sort, String id) throws IOException {
        open();
        NamedThing thing = NamedThing.all(document.module()).stream()
                .filter(each -> each.sort() == sort && each.id().equals(id))
                .findFirst()
                .orElseThrow();
        perform(new RenameThing(
                document.module(),
                thing,
                Mentions.of(thing, document.draft().files()).all(),
                "x",
                thing.name()));
        return added();
    }

    private List<String> differences() throws IOException {
        Document saved = WindowOpener.read(FRONTIER);
        return ModuleDiff.between(
                        new ModuleDiff.Version(saved.draft().files(), saved.module()),
                        new ModuleDiff.Version(document.draft().files(), document.module()))
                .stream()
                .map(Object::toString)
                .toList();
    }

    @Test
    void aRenameReachesTheTableAndSparesWhatIsOnlySpeltAlike() throws IOException {
        assertThat(renamed(NamedThing.Sort.KIND, "guard"))
                .contains("pieces: [x, scout]")
                .noneMatch(line -> line.contains("label x") || line.equals("x:"));
        assertThat(renamed(NamedThing.Sort.TRAIT, "guard")).containsExactly("x:");
        assertThat(renamed(NamedThing.Sort.PLACE, "mill"))
                .contains("muster: {do: [\"drag 10,20 land\", tuck x]}")
                .noneMatch(line -> line.contains("Help"));
        assertThat(renamed(NamedThing.Sort.ROSTER, "army")).contains("troops: {name: Troops, rosters: [x]}");
        assertThat(renamed(NamedThing.Sort.MAP, "land"))
                .contains("x.map:", "orders: {map: x, at: [500, 100]}", "x: {loose: [ford]}");
        assertThat(renamed(NamedThing.Sort.DECK, "orders"))
                .contains("spend: {do: send x.discards}", "back: {do: return x}", "decks: [x]");
        assertThat(renamed(NamedThing.Sort.SEAT, "red")).contains("give: {do: send x.hand}", "x.hand: [feast]");
        assertThat(renamed(NamedThing.Sort.SEAT, "blue"))
                .anyMatch(line -> line.contains("owner: x, at: [450, 250], angle: 60, label: blue"));
        assertThat(renamed(NamedThing.Sort.FACE, "fresh"))
                .containsExactly("faces: {x: {}, spent: {}}", "do: [set hits 0, send reserve, face x]");
        assertThat(renamed(NamedThing.Sort.STATE, "hits"))
                .hasSize(4)
                .contains("do: [set x 0, send reserve, face fresh]");
        assertThat(renamed(NamedThing.Sort.TRACK, "gold"))
                .containsExactly("tracks: {glory: {red: 1}, x: 5}", "x: {name: Gold}");
    }

    @Test
    void whatIsDeletedLeavesTheTablesLists() {
        KindSet army = KindSet.all(document.module()).findFirst().orElseThrow();
        perform(new RemoveFromTable("", document.module(), NamedThing.Sort.KIND, Set.of("scout")));
        assertThat(added()).containsExactly("pieces: [guard]");
        perform(new RemoveFromTable("", document.module(), NamedThing.Sort.MAP, Set.of("land")));
        document.perform(
                new RemoveFromTable(
                        "",
                        document.module(),
                        NamedThing.Sort.ROSTER,
                        Set.of(army.page().id())),
                null);
        ModuleCopies.reread(document);
        Table table = document.module().table();
        assertThat(table.traits().get(0).kinds()).isEmpty();
        assertThat(table.palette().get(0).kinds()).isEmpty();
        assertThat(table.decks()).isEmpty();
        assertThat(table.maps()).isEmpty();
    }

    @Test
    void onePieceLeavesARosterThatIsListedWhole() {
        KindSet army = KindSet.all(document.module()).findFirst().orElseThrow();
        change(
                entry("palette", "troops"),
                text -> MemberChecklist.take(text, army, List.of(army.kinds().get(1))));
        assertThat(added()).containsExactly("troops: {name: Troops, pieces: [guard, scout]}");
        change(entry("palette", "troops"), text -> MemberChecklist.give(text, army, List.of()));
        assertThat(added()).isEmpty();
    }

    @Test
    void anyRunOfChangesToStepsGivesThoseStepsAndUndoesToTheSameText() {
        Random random = new Random(5);
        List<String> offered = List.of("flip", "shift 0,-64", "label 1st: \"Old\" #2, [a]", "rotate -60");
        for (String id : List.of("hit", "rest")) {
            TableEntry command = entry("traits", "guard", "commands", id);
            List<String> steps = new ArrayList<>(new TableText(document.draft(), command).words(CommandSteps.KEY));
            for (int i = 0; i < 40; i++) {
                String step = offered.get(random.nextInt(offered.size()));
                int at = random.nextInt(Math.max(1, steps.size()));
                int choice = steps.isEmpty() ? 0 : random.nextInt(5);
                change(command, text -> {
                    if (choice == 0) {
                        text.addItem(CommandSteps.KEY, step);
                        steps.add(step);
                    } else if (choice == 1) {
                        text.setItem(CommandSteps.KEY, at, step);
                        steps.set(at, step);
                    } else if (choice == 2 && at > 0) {
                        text.raiseItem(CommandSteps.KEY, at);
                        Collections.swap(steps, at, at - 1);
                    } else {
                        text.removeItem(CommandSteps.KEY, at);
                        steps.remove(at);
                    }
                });
                assertThat(TableForms.find(
                                        document.module()
                                                .table()
                                                .traits()
                                                .get(0)
                                                .commands(),
                                        Trait.Command::id,
                                        command)
                                .steps())
                        .map(Handling::toString)
                        .isEqualTo(steps);
            }
        }
        while (document.history().undoName().isPresent()) {
            document.undo();
        }
        assertThat(document.draft().unsaved()).isEmpty();
    }

    @Test
    void anAddOnRepeatsAListThatItChangesAndCannotDeleteWhatItsBaseHas() throws IOException {
        ModuleCopies.copy(FRONTIER, folder);
        Path addOn = Files.createDirectory(folder.resolve("more"));
        Files.writeString(
                addOn.resolve("module.yaml"),
                "format: 1\nid: more\nversion: 1.0.0\ntitle: More\nbase: {id: frontier}\n");
        document = WindowOpener.read(addOn);
        change(entry("traits", "guard", "commands", "hit"), text -> text.addItem(CommandSteps.KEY, "mark"));
        change(
                entry("traits", "guard", "states", "order"),
                text -> text.putInItem("levels", 1, KeyChange.of("name", "Routed")));
        Trait trait = document.module().table().traits().get(0);
        assertThat(trait.commands().get(0).steps()).map(Handling::toString).containsExactly("step hits 1", "mark");
        assertThat(trait.states().get(1).levels()).map(Trait.Level::name).containsExactly("Steady", "Routed");
        assertThatThrownBy(() -> change(entry("dice", "weather"), TableText::delete))
                .hasMessageContaining("base module");
    }

    @Test
    void theFirstTraitOfAModuleIsWrittenAsAPersonWould() throws IOException {
        document = WindowOpener.read(ModuleCopies.TOWNS);
        TableEntry trait = TablePart.TRAITS.entry("unit", "Unit", TablePart.TRAITS.home(document.module()));
        change(trait, text -> text.create(Map.of("name", "Unit")));
        change(trait.under(TableEntry.COMMANDS).under("flip"), text -> text.create(Map.of("do", "flip")));
        assertThat(document.draft().text("table/traits.yaml"))
                .isEqualTo("traits:\n  unit:\n    name: Unit\n    commands:\n      flip: {do: flip}\n");
    }

    @Test
    void aKeyClashesOnlyAmongTheCommandsOfOneKindAndWithDice() {
        Table table = document.module().table();
        assertThat(KeyClashes.rivals(table, table.traits().get(0), "rest", "H")).containsExactly("Take a hit");
        assertThat(KeyClashes.rivals(table, table.traits().get(0), "hit", "H")).isEmpty();
        assertThat(KeyClashes.rivals(table, table.traits().get(1), "give", "H")).isEmpty();
        assertThat(KeyClashes.rivals(table, table.traits().get(1), "give", "F2"))
                .containsExactly("weather");
        change(entry("traits", "card"), text -> text.setWords("pieces", List.of("scout")));
        table = document.module().table();
        assertThat(KeyClashes.rivals(table, table.traits().get(1), "give", "H"))
                .containsExactly("Take a hit (Soldier)");
    }

    @Test
    void keysAreSpeltAsTheFilesSpellThem() {
        assertThat(KeyControl.spell(KeyEvent.VK_F, InputEvent.META_DOWN_MASK | InputEvent.SHIFT_DOWN_MASK))
                .contains("ctrl shift F");
        assertThat(IntStream.of(
                                KeyEvent.VK_PAGE_UP,
                                KeyEvent.VK_BACK_SPACE,
                                KeyEvent.VK_OPEN_BRACKET,
                                KeyEvent.VK_PLUS,
                                KeyEvent.VK_F11,
                                KeyEvent.VK_7,
                                KeyEvent.VK_SHIFT,
                                KeyEvent.VK_CONTROL,
                                KeyEvent.VK_CAPS_LOCK)
                        .mapToObj(code -> KeyControl.spell(code, 0).orElse("none")))
                .containsExactly("page-up", "backspace", "[", "+", "F11", "7", "none", "none", "none");
    }

    @Test
    void theTextsToTranslateIncludeTheTablesNamesButNoSteps() throws IOException {
        assertThat(TranslationTexts.of(document.module(), document.draft().files()))
                .map(TranslationTexts.Text::text)
                .contains("Take a hit", "Steady", "Shaken", "Sun", "March", "Gold", "Troops")
                .doesNotContain("step hits 1", "H");
    }

    @Test
    void changesToTheTableAndToPosesAreToldInWords() throws IOException {
        change(entry("traits", "guard", "commands", "hit"), text -> {
            text.put(KeyChange.of("key", "ctrl H"));
            text.addItem(CommandSteps.KEY, "mark");
        });
        change(entry("traits", "guard"), text -> text.setWords("pieces", List.of("guard", "scout", "veteran")));
        change(entry("traits", "guard", "states", "order"), text -> text.addItem("levels", "Routed"));
        change(entry("decks", "orders"), text -> text.put(KeyChange.of("face-up", true)));
        change(entry("counters", "gold"), text -> text.put(KeyChange.of("max", 9)));
        String scenario = "scenarios/main.yaml";
        perform(new WriteText(
                "",
                scenario,
                document.draft().text(scenario).replace("450", "460").replace("hits: 2", "hits: 1")));
        assertThat(differences())
                .containsExactly(
                        "Scenario Standard, Guard of blue at Land: position [450, 250] → [460, 250]",
                        "Scenario Standard, Guard of blue at Land: state hits 2 → 1",
                        "Trait Soldier, Veteran: member added",
                        "Trait Soldier, State order: max 1 → 2",
                        "Trait Soldier, State order: levels [Steady, Shaken] → [Steady, Shaken, Routed]",
                        "Trait Soldier, Command Take a hit: key H → \"ctrl H\"",
                        "Trait Soldier, Command Take a hit: steps [step hits 1] → [step hits 1, mark]",
                        "Place of the deck orders: face up no → yes",
                        "Counter Gold: max 1000000 → 9");
    }
}
