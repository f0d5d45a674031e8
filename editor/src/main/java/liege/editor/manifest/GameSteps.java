package liege.editor.manifest;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import liege.editor.document.KindSet;
import liege.editor.document.Page;
import liege.editor.form.Form;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.model.Attribute;
import liege.model.GameMap;
import liege.model.Kind;
import liege.model.Module;
import liege.model.Problem;
import liege.model.Scenario;
import liege.model.Space;
import liege.text.Words;
import liege.ui.MenuCommand;
import liege.yaml.ModuleFiles;

/** Works out what a module has and what it still lacks, in the order that a designer usually sees to them. */
final class GameSteps {
    private static final int MOST_PROBLEMS = 5;

    /** What a step says. */
    record Step(String id, boolean done, String title, String detail, String button) {}

    /** A step, and what its button does. */
    record Offer(Step step, Runnable action) {}

    private final EditorSession session;
    private final Module module;
    private final List<Offer> offers = new ArrayList<>();

    private GameSteps(EditorSession session) {
        this.session = session;
        module = session.module();
    }

    /** @param untranslated how many texts lack a translation */
    static List<Offer> of(EditorSession session, long untranslated, Consumer<Problem> toCulprit) {
        GameSteps steps = new GameSteps(session);
        steps.map();
        steps.pieces();
        steps.setup();
        steps.rules();
        steps.problems(toCulprit);
        steps.words(untranslated);
        return steps.offers;
    }

    private void map() {
        GameMap map = module.maps().stream()
                .filter(each -> !each.spaces().isEmpty())
                .findFirst()
                .or(() -> module.maps().stream().findFirst())
                .orElse(null);
        if (map == null) {
            begin(NewFile.MAP, say("Make a map"), say("A map holds the spaces where pieces stand."));
            return;
        }
        Page page = new Page(Page.Sort.MAP, map.id());
        List<Space> spaces =
                module.maps().stream().flatMap(each -> each.spaces().stream()).toList();
        boolean moves = session.manual().inGame().stream()
                .anyMatch(pack -> List.of("ground", "grid-movement").contains(pack.id()));
        if (spaces.isEmpty() && (moves || module.decks().isEmpty())) {
            String how = say("Drop a scan on the map if you have one. Then click where its spaces are, or fit a grid.");
            lead("spaces", false, say("Draw the spaces"), how, page);
        } else if (moves && map.connections().isEmpty()) {
            lead("connections", false, say("Connect the spaces"), say("Drag from each space to its neighbours."), page);
        } else {
            String has = say(
                    "Spaces: {0}. Connections: {1}.",
                    map.spaces().size(), map.connections().size());
            lead("map", true, name(map.name()), has, page);
        }
        for (Attribute attribute : module.attributes(Attribute.Subject.SPACES)) {
            if (!spaces.isEmpty()
                    && spaces.stream()
                            .allMatch(space -> Arrays.asList(null, 0, false, "", List.of())
                                    .contains(space.attributes().get(attribute.id())))) {
                String title = say("Give some spaces their {0}", name(Form.label(attribute)));
                String how = say("No space has it yet. Select spaces and fill it in, or paint it.");
                lead("attribute-" + attribute.id(), false, title, how, page);
            }
        }
    }

    private void pieces() {
        List<KindSet> sets = KindSet.all(module).toList();
        if (sets.isEmpty()) {
            begin(NewFile.ROSTER, say("Make the pieces"), say("A roster holds pieces, and a deck cards."));
        }
        for (KindSet set : sets) {
            String id = (set.isDeck() ? "deck-" : "roster-") + set.page().id();
            int count = set.kinds().stream().mapToInt(Kind::count).sum();
            if (set.kinds().isEmpty()) {
                String how = say("Type its rows, paste them, or import your spreadsheet from the File menu.");
                lead(id, false, say("Fill {0}", name(set.name())), how, set.page());
            } else if (set.kinds().stream()
                    .flatMap(kind -> kind.faces().stream())
                    .allMatch(face -> face.layout() == null && face.art() == null)) {
                String how = say("It is drawn plainly. Design a layout for it, or drop your own art on its rows.");
                lead(id, false, say("Give {0} its looks", name(set.name())), how, set.page());
            } else {
                String has = set.isDeck()
                        ? say("Cards: {0}.", count)
                        : say("Pieces: {0}.", count * Math.max(1, set.owners().size()));
                lead(id, true, name(set.name()), has, set.page());
            }
        }
    }

    private void setup() {
        Scenario main = module.scenarios().get(0);
        String title = say("Set out the pieces");
        String why = say("A scenario says where the pieces start.");
        boolean needless = (module.rosters().isEmpty() && !module.decks().isEmpty())
                || !module.rules().isEmpty()
                || module.packs().stream()
                        .anyMatch(
                                use -> List.of("secret-deployment", "purchase").contains(use.id()));
        Page page = new Page(Page.Sort.SCENARIO, main.id());
        if (module.scenarios().stream().anyMatch(scenario -> !scenario.setup().isEmpty())) {
            lead(
                    "setup",
                    true,
                    name(main.name()),
                    say("Scenarios: {0}.", module.scenarios().size()),
                    page);
        } else if (!needless && main.source().file().equals(ModuleFiles.MANIFEST)) {
            begin(NewFile.SCENARIO, title, why);
        } else if (!needless) {
            lead("setup", false, title, why, page);
        }
    }

    private void rules() {
        Page page = ManifestSection.PACKS.page();
        if (!module.packs().isEmpty() || !module.rules().isEmpty()) {
            String has = say(
                    "Packs: {0}. Rules files: {1}.",
                    module.packs().size(), module.rules().size());
            lead("packs", true, say("Rules"), has, page);
        } else {
            String why = say("Rules come from ready-made packs. Without any, the game is a free table.");
            boolean free = session.document().draft().files().paths().stream()
                    .anyMatch(path -> path.matches("(base/)*table/.*"));
            lead("packs", free, free ? say("Rules") : say("Choose the rules"), why, page);
        }
    }

    private void problems(Consumer<Problem> toCulprit) {
        List<Problem> problems = session.document().problems();
        for (int i = 0; i < Math.min(MOST_PROBLEMS, problems.size()); i++) {
            Problem problem = problems.get(i);
            String title = problem.isError() ? say("Mend an error") : say("Look into a warning");
            offers.add(new Offer(
                    new Step("problem-" + i, false, title, Words.sentence(problem.message()), say("Show")),
                    () -> toCulprit.accept(problem)));
        }
    }

    private void words(long untranslated) {
        if (module.languages().size() > 1) {
            lead(
                    "languages",
                    untranslated == 0,
                    untranslated == 0 ? say("Translations") : say("Translate the texts"),
                    say("Missing: {0}.", untranslated),
                    ManifestSection.LANGUAGES.page());
        }
    }

    private String name(String written) {
        return session.words().text(written);
    }

    private void begin(NewFile file, String title, String detail) {
        MenuCommand command = file.command(session);
        offers.add(new Offer(new Step(command.id(), false, title, detail, command.title()), command::run));
    }

    private void lead(String id, boolean done, String title, String detail, Page page) {
        offers.add(
                new Offer(new Step(id, done, title, detail, say("Open")), () -> session.open(page, Selection.NOTHING)));
    }
}
