package liege.vassal;

import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipException;
import liege.model.Point;
import liege.yaml.Limits;
import liege.yaml.ModuleFiles;

/** Makes the text of the new module, in memory. */
final class Conversion {
    private static final Pattern VERSION = Pattern.compile("\\d{1,9}(\\.\\d{1,9}){0,3}");
    private static final double USUAL_PIECE = 75;

    /** How much of a cell a counter covers. */
    private static final double FILLED = 0.72;

    final Map<String, String> texts = new TreeMap<>();
    final Map<String, Integer> counts = new LinkedHashMap<>();
    final Ledger ledger = new Ledger();
    final Images images;
    final String title;

    private final Archive archive;
    private final Element module;

    Conversion(Archive archive, String fileName, VassalImport.Progress progress) throws IOException {
        this.archive = archive;
        module = BuildFile.read(archive);
        title = Texts.name(module.get("name"), BuildFile.data(archive, "name"), Texts.stem(fileName), "Untitled");
        images = new Images(archive, ledger);
        progress.reached(0.05);
        Map<Element, SavedGame> saves = saves(progress);
        Seats seats = new Seats(module, ledger);
        Atlas atlas = new Atlas(module, seats, List.copyOf(saves.values()), images, ledger);
        progress.reached(0.35);
        double side = Math.round(atlas.sheets.stream()
                .limit(1)
                .flatMap(sheet -> sheet.cellSize().stream())
                .map(cell -> Math.max(30, Math.min(150, cell * FILLED)))
                .findFirst()
                .orElse(USUAL_PIECE));
        Kinds kinds = new Kinds(new DrawnImages(module, images, ledger), ledger, new Point(side, side));
        Stock stock = new Stock(module, atlas, kinds, ledger);
        Behaviour behaviour = new Behaviour(module, new Destinations(atlas, stock), ledger);
        int behaving = behave(kinds, 0, behaviour, progress);
        List<Setup> setups = new ArrayList<>(List.of(new Setup(stock)));
        saves.forEach((element, save) -> setups.add(new Setup(element, save, atlas, stock, ledger)));
        behave(kinds, behaving, behaviour, progress);
        Fittings fittings = new Fittings(module, archive, images, ledger);

        write(ModuleFiles.MANIFEST, manifest(seats, kinds, atlas));
        atlas.sheets.forEach(sheet -> write("maps/" + sheet.id + ".yaml", sheet.yaml()));
        kinds.groups.forEach(group -> write(group.path(), group.yaml(kinds.declarations)));
        kinds.layouts.files().forEach((id, layout) -> write("layouts/" + id + ".yaml", layout));
        Ids scenarios = new Ids();
        for (Setup setup : setups) {
            write(
                    "scenarios/" + scenarios.take(setup.equals(setups.get(0)) ? "main" : setup.name(), "setup")
                            + ".yaml",
                    setup.yaml(kinds.all, seats, fittings));
        }
        Traits.files(kinds.all).forEach((name, traits) -> write("table/" + name + ".yaml", traits));
        Map.of(
                        "decks",
                        stock.decks(),
                        "maps",
                        atlas.mats(),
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
                .forEach((section, entries) -> write("table/" + section + ".yaml", new Yaml().put(section, entries)));

        counts.put("maps", atlas.sheets.size());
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
        counts.put("scenarios", setups.size());
        Leftovers.report(module, archive, ledger);
    }

    /** A command may bring in another kind, so the list grows on the way. */
    private static int behave(Kinds kinds, int from, Behaviour behaviour, VassalImport.Progress progress) {
        for (int i = from; i < kinds.all.size(); i++) {
            progress.reached(from > 0 ? 0.6 : 0.4 + 0.2 * i / kinds.all.size());
            behaviour.give(kinds.all.get(i));
        }
        return kinds.all.size();
    }

    private void write(String path, Yaml yaml) {
        if (!yaml.isEmpty()) {
            texts.put(path, yaml.text());
        }
    }

    private Map<Element, SavedGame> saves(VassalImport.Progress progress) {
        Map<Element, SavedGame> saves = new LinkedHashMap<>();
        List<Element> setups = module.all("PredefinedSetup");
        long pieces = 0;
        for (Element setup : setups) {
            progress.reached(0.05 + 0.25 * setups.indexOf(setup) / setups.size());
            String file = setup.take().get("file");
            // One that uses no file starts a new game, as the main scenario does.
            if (setup.flag("isMenu") || setup.get("useFile").equals("false") || file.isBlank()) {
                continue;
            }
            try {
                String entry = archive.find(file).orElseThrow(() -> new IOException("the module lacks its file"));
                SavedGame save = SavedGame.read(archive.read(entry, Limits.FILE_BYTES), setup.name());
                saves.put(setup, save);
                pieces += save.pieces().size();
            } catch (IOException e) {
                ledger.skip(
                        "set-up",
                        e instanceof ZipException || e instanceof EOFException
                                ? "it is damaged"
                                : Texts.name(String.valueOf(e.getMessage())),
                        setup.where() + " (" + Texts.name(file) + ")");
            }
            if (pieces > Limits.VALUES) {
                throw new Excess("its set-ups hold more than " + Limits.VALUES + " pieces");
            }
        }
        return saves;
    }

    private Yaml manifest(Seats seats, Kinds kinds, Atlas atlas) throws IOException {
        String written = Texts.name(module.get("version"), BuildFile.data(archive, "version"));
        Matcher version = VERSION.matcher(written);
        String number = version.find() ? version.group() : "";
        if (!number.equals(written)) {
            ledger.skip("version, in part", "a version is numbers and dots", written);
        }
        return new Yaml()
                .put("format", 1)
                .put("id", Ids.slug(title, "module"))
                .put("version", number)
                .put("title", title)
                .put(
                        "description",
                        Texts.cut(Texts.plain(module.get("description")).strip(), 5000))
                .put("main-map", atlas.sheets.size() > 1 ? atlas.sheets.get(0).id : "")
                .put("main-scenario", "main")
                .put("seats", seats.yaml())
                .put("attributes", kinds.declarations.yaml());
    }
}
