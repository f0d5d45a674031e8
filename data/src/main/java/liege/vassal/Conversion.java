package liege.vassal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.model.Point;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.PieceDefinition;
import liege.vassal.encoding.UniqueIds;
import liege.vassal.encoding.YamlWriter;
import liege.yaml.Limits;
import liege.yaml.ModuleFiles;

/** Makes the text of the new module, in memory. */
final class Conversion {
    private static final Pattern VERSION = Pattern.compile("\\d{1,9}(\\.\\d{1,9}){0,3}");
    private static final int MOST_SETUPS = 500;
    private static final int MOST_IN_A_SETUP = 25_000;
    private static final int MOST_SAVED_PIECES = 70_000;
    private static final int MOST_SAVED_TRAITS = 2_000_000;
    private static final double USUAL_PIECE = 75;

    /** How much of a cell a counter covers. */
    private static final double FILLED = 0.72;

    final Map<String, String> texts = new TreeMap<>();
    final Map<String, Integer> counts = new LinkedHashMap<>();
    final ImportAccount ledger = new ImportAccount();
    final ModuleImages images;
    final String title;
    final ImportedSeats seats;

    /** The ids of the scenarios. A game in progress comes last. */
    final List<String> scenarios;

    final Map<BuildElement, SavedGame> saves;
    final ModuleArchive archive;

    private final BuildElement module;

    Conversion(ModuleArchive archive, String fileName, VassalImport.Progress progress) throws IOException {
        this.archive = archive;
        module = BuildFile.read(archive);
        title = EncodedValues.name(
                module.get("name"), BuildFile.data(archive, "name"), EncodedValues.stem(fileName), "Untitled");
        images = new ModuleImages(archive, ledger);
        progress.reached(0.05);
        saves = saves(progress);
        seats = new ImportedSeats(module, ledger);
        ImportedMaps atlas = new ImportedMaps(module, seats, List.copyOf(saves.values()), images, ledger);

        double side = Math.round(atlas.sheets.stream()
                .limit(1)
                .flatMap(sheet -> sheet.cellSize().stream())
                .map(cell -> Math.max(30, Math.min(150, cell * FILLED)))
                .findFirst()
                .orElse(USUAL_PIECE));
        ImportedKinds kinds = new ImportedKinds(new DrawnImages(module, images, ledger), ledger, new Point(side, side));
        PieceSlots stock = new PieceSlots(module, atlas, kinds, ledger, share -> progress.reached(0.2 + 0.2 * share));
        TableAccessories fittings = new TableAccessories(module, archive, images, ledger);
        ModuleScript script = new ModuleScript(module, images, ledger);
        Toolbar toolbar = new Toolbar(script, atlas, stock.piles(), fittings);
        GlobalValues globals = new GlobalValues(script, fittings, stock.piles());
        KindBehaviour behaviour = new KindBehaviour(script, kinds, stock, toolbar);
        int behaving = behave(kinds, 0, behaviour, progress);
        List<ImportedScenario> setups = new ArrayList<>();
        atlas.choices().forEach(chosen -> setups.add(new ImportedScenario(stock, atlas, chosen)));
        int fresh = setups.size();
        saves.forEach((element, save) -> {
            progress.reached(0.6);
            setups.add(new ImportedScenario(element, save, atlas, stock, behaviour, ledger));
        });
        behave(kinds, behaving, behaviour, progress);

        atlas.sheets.forEach(sheet -> write("maps/" + sheet.id + ".yaml", sheet.yaml()));
        kinds.groups.forEach(group -> write(group.path(), group.yaml(kinds.declarations)));
        kinds.layouts.files().forEach((id, layout) -> write("layouts/" + id + ".yaml", layout));
        UniqueIds ids = new UniqueIds();
        scenarios =
                setups.stream().map(setup -> ids.take(setup.name(), "setup")).toList();
        for (int i = 0; i < setups.size(); i++) {
            progress.reached(0.6);
            write("scenarios/" + scenarios.get(i) + ".yaml", setups.get(i).yaml(kinds.all, seats, fittings, globals));
        }
        // An empty table is a poor first sight of a module that has set-ups.
        write(
                ModuleFiles.MANIFEST,
                manifest(kinds, atlas, scenarios.get(stock.starts.isEmpty() && setups.size() > fresh ? fresh : 0)));
        kinds.all.forEach(KindBehaviour::widen);
        boolean mats =
                kinds.all.stream().anyMatch(kind -> kind.piece.first("mat").isPresent());
        write("table/values.yaml", new YamlWriter().put("values", globals.values));
        write(
                "table/buttons.yaml",
                new YamlWriter().put("buttons", toolbar.buttons).put("reactions", toolbar.reactions));
        write("table/areas.yaml", new YamlWriter().put("areas", behaviour.areas()));
        SharedTraits.files(kinds.all, PieceBasics.trait(script, toolbar, mats))
                .forEach((name, traits) -> write("table/" + name + ".yaml", traits));
        Map.of(
                        "decks",
                        stock.decks(),
                        "maps",
                        atlas.mats(deck -> Objects.requireNonNull(stock.piles().get(deck)).id),
                        "seats",
                        seats.optional(),
                        "palette",
                        stock.palette(),
                        "dice",
                        fittings.dice,
                        "charts",
                        fittings.charts,
                        "counters",
                        fittings.counters,
                        "turn",
                        fittings.turn)
                .forEach((section, entries) ->
                        write("table/" + section + ".yaml", new YamlWriter().put(section, entries)));

        count(atlas, kinds, setups.size());
        Leftovers.report(module, archive, ledger);
    }

    private void count(ImportedMaps atlas, ImportedKinds kinds, int scenarios) {
        counts.put("maps", atlas.sheets.size());
        atlas.windows.forEach(window -> window.sheets.stream()
                .skip(1)
                .forEach(sheet -> ledger.skip(
                        "map added for another choice of boards",
                        "a scenario puts it in play instead of the usual one",
                        sheet.name + ": " + PlacedBoard.names(sheet.boards))));
        counts.put("decks", (int)
                kinds.groups.stream().filter(group -> group.isDeck).count());
        counts.put(
                "cards",
                kinds.all.stream()
                        .filter(kind -> kind.group.isDeck)
                        .mapToInt(kind -> kind.count)
                        .sum());
        counts.put(
                "pieces",
                kinds.all.stream()
                        .filter(kind -> !kind.group.isDeck)
                        .mapToInt(kind -> kind.count)
                        .sum());
        counts.put("scenarios", scenarios);
        kinds.all.stream()
                .filter(kind -> kind.count == 0)
                .forEach(kind -> ledger.skip(
                        "kind added",
                        "no slot holds it, but a command or a set-up brings it in, so its count is 0",
                        kind.group.name + " > " + kind.name));
    }

    /** A command may bring in another kind, so the list grows on the way. */
    private static int behave(ImportedKinds kinds, int from, KindBehaviour behaviour, VassalImport.Progress progress) {
        for (int i = from; i < kinds.all.size(); i++) {
            progress.reached(from > 0 ? 0.6 : 0.4 + 0.2 * i / kinds.all.size());
            behaviour.give(kinds.all.get(i));
        }
        return kinds.all.size();
    }

    private void write(String path, YamlWriter yaml) {
        if (!yaml.isEmpty()) {
            texts.put(path, yaml.text());
        }
    }

    private Map<BuildElement, SavedGame> saves(VassalImport.Progress progress) throws IOException {
        Map<BuildElement, SavedGame> found = new LinkedHashMap<>();
        List<BuildElement> setups = module.all("PredefinedSetup").stream()
                .sorted(Comparator.comparing(BuildElement::isAdded))
                .toList();
        Map<String, SavedGame> byEntry = new HashMap<>();
        SavedGameText unpacking = new SavedGameText();
        PieceDefinition definitions = new PieceDefinition();
        long pieces = 0;
        for (int i = 0; i < setups.size(); i++) {
            progress.reached(0.05 + 0.15 * i / setups.size());
            BuildElement setup = setups.get(i).take();
            String file = setup.get("file");
            if (setup.flag("isMenu")) {
                continue;
            }
            if (setup.get("useFile").equals("false") || file.isBlank()) {
                ledger.skip(
                        "set-up without a file", "it starts a new game, as the scenario new-game does", setup.where());
                continue;
            }
            try {
                String entry = archive.find(file.replaceFirst("^/", ""))
                        .orElseThrow(() -> new IOException("the module lacks its file"));
                if (!setup.flag(SavedGame.IN_PROGRESS)
                        && (found.size() >= MOST_SETUPS
                                || pieces > MOST_SAVED_PIECES
                                || definitions.count() > MOST_SAVED_TRAITS)) {
                    throw new IOException("the set-ups before it have used up the room");
                }
                SavedGame save = byEntry.get(entry);
                if (save == null) {
                    save = SavedGame.parse(
                            unpacking.text(archive.read(entry, Limits.FILE_BYTES)),
                            setup.name(),
                            definitions,
                            setup.flag(SavedGame.IN_PROGRESS));
                    byEntry.put(entry, save);
                }
                if (save.size() > MOST_IN_A_SETUP) {
                    throw new IOException("it has more than " + MOST_IN_A_SETUP + " pieces");
                }
                found.put(setup, save);
                pieces += save.size();
            } catch (IOException e) {
                if (setup.flag(SavedGame.IN_PROGRESS)) {
                    throw e;
                }
                ledger.skip(
                        "set-up",
                        EncodedValues.name(String.valueOf(e.getMessage())),
                        setup.where() + " (" + EncodedValues.name(file) + ")");
            }
        }
        return found;
    }

    private YamlWriter manifest(ImportedKinds kinds, ImportedMaps atlas, String scenario) throws IOException {
        String written = EncodedValues.name(module.get("version"), BuildFile.data(archive, "version"));
        Matcher version = VERSION.matcher(written);
        Map<String, YamlWriter> translations = Translations.read(module, archive, ledger);
        translations.forEach((language, words) -> write("text/" + language + ".yaml", words));
        List<String> languages = translations.isEmpty()
                ? List.of()
                : Stream.concat(Stream.of("en"), translations.keySet().stream()).toList();
        String number = version.find() ? version.group() : "";
        if (!number.equals(written)) {
            ledger.skip("version, in part", "a version is numbers and dots", written);
        }
        return new YamlWriter()
                .put("format", 1)
                .put("id", UniqueIds.slug(title, "module"))
                .put("version", number)
                .put("title", title)
                .put(
                        "description",
                        EncodedValues.cut(
                                EncodedValues.plain(module.get("description")).strip(), 5000))
                .put("languages", languages)
                .put("main-map", atlas.sheets.size() > 1 ? atlas.sheets.get(0).id : "")
                .put("main-scenario", scenario)
                .put("seats", seats.yaml())
                .put("attributes", kinds.declarations.yaml());
    }
}
