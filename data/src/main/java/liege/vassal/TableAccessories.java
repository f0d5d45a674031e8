package liege.vassal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import liege.vassal.encoding.EncodedList;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.KeyCommand;
import liege.vassal.encoding.UniqueIds;
import liege.vassal.encoding.YamlWriter;
import liege.yaml.Limits;
import liege.yaml.TextFile;
import org.jspecify.annotations.Nullable;

/** Reads what lies around the table: dice, charts and help, counters, and the turn marker. */
final class TableAccessories {
    private static final int LONGEST_TEXT = 30_000;
    private static final int MOST_DICE = 100;
    private static final int MOST_FACES = 1000;

    private record Counter(String id, int min, int max, int start) {}

    final YamlWriter dice = new YamlWriter();
    final YamlWriter charts = new YamlWriter();
    final YamlWriter counters = new YamlWriter();
    final YamlWriter turn = new YamlWriter();

    /** The ids of the dice that each button rolls. */
    final Map<BuildElement, List<String>> rolls = new LinkedHashMap<>();

    private final Map<BuildElement, String> counterIds = new HashMap<>();
    private final Map<String, Counter> byProperty = new LinkedHashMap<>();
    private final UniqueIds diceIds = new UniqueIds();
    private @Nullable BuildElement rounds;
    private int phases;
    private final ModuleImages images;
    private final ImportAccount ledger;

    TableAccessories(BuildElement module, ModuleArchive archive, ModuleImages images, ImportAccount ledger)
            throws IOException {
        this.images = images;
        this.ledger = ledger;
        module.all("DiceButton").forEach(this::addDice);
        module.all("SpecialDiceButton").forEach(this::addSymbolDice);
        UniqueIds chartIds = new UniqueIds();
        for (BuildElement chart : module.all("Chart", "HtmlChart", "HelpFile", "BrowserPDFFile")) {
            addChart(chart, chartIds, archive);
        }
        UniqueIds taken = new UniqueIds();
        module.all("GlobalProperty").stream()
                .filter(property -> property.flag("isNumeric")
                        && !property.all("ChangePropertyButton").isEmpty())
                .forEach(property -> addCounter(property, taken));
        module.all("TurnTracker").stream().findFirst().ifPresent(this::addTurn);
    }

    private static String key(BuildElement button) {
        return KeyCommand.of(button.get("hotkey")).map(KeyCommand::spelling).orElse("");
    }

    private void addDice(BuildElement button) {
        int count = Math.max(1, Math.min(MOST_DICE, button.take().number("nDice", 2)));
        boolean total = button.flag("reportTotal");
        int each = button.number("plus", 0);
        String name = EncodedValues.name(button.get("text"), button.name(), "Dice");
        if (button.flag("prompt") || (each != 0 && !total && count > 1)) {
            ledger.skip(
                    "dice, in part",
                    "they ask for no numbers, and add nothing to each of several dice",
                    button.where());
        }
        int way = !button.flag("keepDice") ? 0 : Map.of("l", 1, "s", -1).getOrDefault(button.get("keepOption"), 0);
        int kept = way == 0 ? count : Math.max(1, Math.min(count, button.number("keepCount", 1)));
        if (button.flag("keepDice") && way == 0) {
            ledger.skip(
                    "dice, in part", "all of them count, and not only those that reach some number", button.where());
        }
        int plus = (total || count == 1 ? each * kept : 0) + (total ? button.number("addToTotal", 0) : 0);
        dice.put(
                diceId(button, name),
                new YamlWriter()
                        .put("name", name)
                        .put("count", count, 1)
                        .put("sides", Math.max(1, button.number("nSides", 6)), 6)
                        .put("plus", Math.max(-EncodedValues.LARGEST, Math.min(EncodedValues.LARGEST, plus)), 0)
                        .put("keep", way * kept, 0)
                        .put("total", total || count == 1, true)
                        .put("key", key(button)));
    }

    private String diceId(BuildElement button, String name) {
        String id = diceIds.take(name, "dice");
        rolls.computeIfAbsent(button, unused -> new ArrayList<>()).add(id);
        return id;
    }

    /** The id of the counter that holds a global property, or empty. */
    String counterOf(BuildElement property) {
        return counterIds.getOrDefault(property, "");
    }

    private void addSymbolDice(BuildElement button) {
        Map<List<Object>, Long> alike = button.take().all("SpecialDie").stream()
                .map(die -> die.take().all("SpecialDieFace").stream()
                        .limit(MOST_FACES)
                        .map(this::face)
                        .toList())
                .filter(faces -> !faces.isEmpty())
                .collect(Collectors.groupingBy(faces -> faces, LinkedHashMap::new, Collectors.counting()));
        if (alike.size() != 1) {
            ledger.skip(
                    "dice, in part",
                    "dice with different faces are rolled separately, and those with none not at all",
                    button.where());
        }
        int number = 0;
        for (Map.Entry<List<Object>, Long> each : alike.entrySet()) {
            String name = EncodedValues.name(button.name(), "Dice") + (++number > 1 ? " " + number : "");
            dice.put(
                    diceId(button, name),
                    new YamlWriter()
                            .put("name", name)
                            .put("count", Math.min(MOST_DICE, each.getValue()), 1L)
                            .put("key", number > 1 ? "" : key(button))
                            .put("faces", each.getKey()));
        }
    }

    private Object face(BuildElement face) {
        String name = EncodedValues.name(
                face.take().get("text"), face.get("value"), EncodedValues.stem(face.get("icon")), "Blank");
        return images.find(face.get("icon"))
                .<Object>map(image -> new YamlWriter()
                        .put("name", name)
                        .put("art", image.path())
                        .map())
                .orElse(name);
    }

    private void addChart(BuildElement chart, UniqueIds ids, ModuleArchive archive) throws IOException {
        String file = chart.get("pdfFile", chart.get("fileName"));
        YamlWriter entry =
                new YamlWriter().put("name", EncodedValues.name(chart.name(), EncodedValues.stem(file), "Chart"));
        Optional<String> page = chart.is("Chart")
                ? Optional.empty()
                : archive.find(file).filter(found -> found.matches("(?is).*\\.(txt|html?|md)|[^.]*"));
        if (chart.is("Chart")) {
            images.find(file)
                    .ifPresentOrElse(
                            image -> entry.put("art", image.path()),
                            () -> entry.put("text", "The picture " + EncodedValues.name(file) + " is missing."));
        } else if (file.toLowerCase(Locale.ROOT).endsWith(".pdf")
                && archive.find(file).isPresent()) {
            entry.put("pdf", images.file(file, "docs").orElseThrow());
        } else if (page.isPresent()) {
            String text = TextFile.decode(archive.read(page.get(), Limits.FILE_BYTES))
                    .text()
                    .replace("\r\n", "\n");
            String plain =
                    EncodedValues.cut(EncodedValues.plain(EncodedValues.cut(text, Limits.MEGABYTE)), LONGEST_TEXT / 2);
            if (!plain.equals(text)) {
                ledger.skip(
                        "chart, in part",
                        "it is kept as plain text, of " + LONGEST_TEXT / 2 + " characters at most",
                        chart.where());
            }
            entry.put("text", plain);
        } else {
            return;
        }
        charts.put(ids.take(chart.take().name(), "chart"), entry);
    }

    private void addCounter(BuildElement property, UniqueIds ids) {
        int min = property.take().number("min", 0);
        int max = Math.max(min, property.number("max", 100));
        Counter counter = new Counter(
                ids.take(property.name(), "counter"),
                min,
                max,
                Math.max(min, Math.min(max, property.number("initialValue", 0))));
        counterIds.put(property, counter.id());
        byProperty.putIfAbsent(property.get("name"), counter);
        counters.put(
                counter.id(),
                new YamlWriter()
                        .put("name", property.name())
                        .put("min", min, 0)
                        .put("max", max)
                        .put("start", counter.start(), 0));
    }

    /** The first level counts or names the turns, and a list within it gives the phases. */
    private void addTurn(BuildElement tracker) {
        List<BuildElement> levels = tracker.take().all("CounterTurnLevel", "ListTurnLevel");
        turn.put("name", EncodedValues.name(tracker.name(), "Turn"));
        levels.stream().findFirst().ifPresent(this::addRounds);
        levels.stream()
                .skip(1)
                .filter(level -> level.is("ListTurnLevel"))
                .findFirst()
                .ifPresent(level -> {
                    turn.put("phases", words(level.take()));
                    phases = words(level).size();
                });
        turn.put("by-seat", false);
    }

    private void addRounds(BuildElement level) {
        rounds = level;
        List<String> labels = words(level.take());
        int first = level.number("start", 1);
        int step = level.number("incr", 1);
        if (step < 1) {
            ledger.skip("turn counter, in part", "its turns count up, and not down", level.where());
        }
        turn.put("first", first, 1).put("step", Math.max(1, step), 1).put("labels", labels);
        if (!labels.isEmpty() || level.flag("loop")) {
            turn.put("last", labels.isEmpty() ? level.number("loopLimit", first) : first + labels.size() - 1);
        }
    }

    /** How often the turn marker has been moved on, by a save's state of the turn counter. */
    int turnMarker(String saved) {
        if (rounds == null || saved.isEmpty()) {
            return 0;
        }
        EncodedList level = EncodedList.of(EncodedList.of(saved, '|').text(1), ';');
        int round = rounds.is("ListTurnLevel")
                ? level.number(0, 0)
                : (level.number(0, 0) - rounds.number("start", 1)) / Math.max(1, rounds.number("incr", 1));
        int phase = phases == 0 ? 0 : EncodedList.of(level.text(4), ';').number(0, 0);
        return (int) Math.max(0, Math.min(EncodedValues.LARGEST, (long) round * Math.max(1, phases) + phase));
    }

    private static List<String> words(BuildElement level) {
        return EncodedList.array(level.get("list")).stream()
                .map(EncodedValues::name)
                .toList();
    }

    /** Where a set-up has the counters. */
    YamlWriter markers(Map<String, String> saved) {
        YamlWriter markers = new YamlWriter();
        byProperty.forEach((name, counter) -> EncodedValues.whole(saved.getOrDefault(name, ""))
                .ifPresent(value -> markers.put(
                        counter.id(), Math.max(counter.min(), Math.min(counter.max(), value)), counter.start())));
        return markers;
    }
}
