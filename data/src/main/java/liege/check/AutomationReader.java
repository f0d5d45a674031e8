package liege.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import liege.model.Automation;
import liege.model.Automation.Reaction;
import liege.model.Automation.Reaction.Timing;
import liege.model.Automation.TableValue;
import liege.model.CommandScript;
import liege.model.Layout;
import liege.model.PieceOverlay;
import liege.model.Point;
import liege.model.TableFormula;
import liege.model.TableFormula.Sort;
import liege.model.Trait;
import liege.model.Value;
import liege.yaml.Node;
import org.jspecify.annotations.Nullable;

/** Reads what follows formulas on the free table. The rules check the formulas themselves. */
record AutomationReader(ReadContext context) {
    Automation of(Field trait, List<Trait.Command> commands) {
        List<Reaction> reactions = new ArrayList<>();
        trait.get("bans").children().forEach(ban -> reactions.addAll(ban(ban)));
        commands.forEach(command -> reactions.add(Reaction.to(command)));
        trait.get("reactions").children().forEach(each -> reactions.addAll(reaction(each)));
        return new Automation(
                texts(trait.get("includes")),
                trait.get("scripted").flag(),
                trait.get("snaps").flag(),
                trait.get("angle").integer(),
                trait.get("mat").area().orElse(null),
                trait.get("cargo").flag(),
                trait.get("values").children().stream().map(this::value).toList(),
                trait.get("overlays").children().stream().map(this::overlay).toList(),
                List.copyOf(reactions));
    }

    static List<String> texts(Field list) {
        return list.items().stream().flatMap(item -> item.written().stream()).toList();
    }

    static @Nullable TableFormula formula(Field field, Sort sort) {
        Value written = field.node().map(RawValues::value).orElse(null);
        return written == null
                ? null
                : TableFormula.of(
                        sort,
                        sort == Sort.EFFECTS && !(written instanceof Value.Items)
                                ? new Value.Items(List.of(written), written.source())
                                : written);
    }

    /** Its start or its formula alone will do. */
    TableValue value(Field field) {
        boolean whole = field.node().orElse(null) instanceof Node.Mapping;
        Field formula = whole ? field.get("formula") : field;
        boolean worked =
                whole ? formula.isPresent() : field.written().orElse("").startsWith("=");
        Field min = field.get("min");
        Field max = field.get("max");
        if (max.integer() < min.integer()) {
            context.report().error(max.valueSource(), say("a value runs from \"min\" up to \"max\""));
        }
        return new TableValue(
                field.id(),
                (whole ? field.get("start") : field)
                        .written()
                        .filter(text -> whole || !worked)
                        .orElse(""),
                worked ? formula(formula, Sort.TEXT) : null,
                min.integer(),
                Math.max(min.integer(), max.integer()),
                field.get("wrap").flag(),
                field.get("public").flag(),
                context.names()
                        .resolve(DefinedIds.Sort.TRACK, field.get("counter"))
                        .orElse(""),
                field.source());
    }

    private PieceOverlay overlay(Field field) {
        List<PieceOverlay.Picture> levels = field.get("levels").items().stream()
                .map(level -> new PieceOverlay.Picture(
                        level.written().orElseGet(() -> level.get("name").text()),
                        context.art().resolve(level.get("art")),
                        context.names()
                                .resolve(DefinedIds.Sort.LAYOUT, level.get("layout"))
                                .orElse(""),
                        level.get("file").text(),
                        level.get("size").point().orElse(null)))
                .toList();
        Field given = field.get(levels.isEmpty() ? "text" : "level");
        if (levels.isEmpty()
                && !field.get("levels").isDamaged()
                && field.get("level").isPresent()) {
            context.report().error(field.source(), say("this overlay has a \"level\" and no \"levels\""));
        }
        String written = given.written().orElse(levels.isEmpty() ? "" : "1");
        boolean worked = written.startsWith("=") || written.contains("{");
        return new PieceOverlay(
                field.id(),
                field.get("name").text(),
                formula(field.get("when"), Sort.CONDITION),
                worked ? formula(given, levels.isEmpty() ? Sort.TEXT : Sort.NUMBER) : null,
                worked ? field.get("start").written().orElse(levels.isEmpty() ? "" : "1") : written,
                levels,
                field.get("turns").flag(),
                field.get("offset").point().orElse(new Point(0, 0)),
                new PieceOverlay.Lettering(
                        field.get("size").number(),
                        field.get("bold").flag(),
                        Layout.Align.valueOf(field.get("align").text().toUpperCase(Locale.ROOT)),
                        field.get("fill").color().orElse("#000000"),
                        field.get("background").color().orElse(""),
                        field.get("angle").integer()),
                field.source());
    }

    private static List<Reaction> ban(Field field) {
        List<String> commands = texts(field.get("commands"));
        return (field.get("moves").flag() ? Stream.of(Timing.BAN, Timing.HOLD) : Stream.of(Timing.BAN))
                .map(timing -> new Reaction(
                        field.id(),
                        timing,
                        commands,
                        formula(field.get("when"), Sort.CONDITION),
                        null,
                        null,
                        field.get("hides").flag(),
                        field.get("reason").text(),
                        field.source()))
                .toList();
    }

    /** One for each moment that it names. */
    List<Reaction> reaction(Field field) {
        List<Timing> timings = new ArrayList<>();
        Set<String> known = field.form().defines("before") ? Set.of("move", "drop", "draw") : Set.of("start", "turn");
        texts(field.get("on")).stream()
                .filter(known::contains)
                .forEach(word -> timings.add(Timing.valueOf(word.toUpperCase(Locale.ROOT))));
        Stream.of(Timing.BEFORE, Timing.AFTER)
                .filter(timing -> field.get(word(timing)).isPresent())
                .forEach(timings::add);
        if (timings.isEmpty() && !field.get("on").isDamaged() && !field.hasBadKey()) {
            context.report()
                    .error(field.source(), say("say what this reacts to, as in \"on: move\" or \"after: flip\""));
        }
        return timings.stream()
                .map(timing -> new Reaction(
                        field.id(),
                        timing,
                        timing == Timing.BEFORE || timing == Timing.AFTER ? texts(field.get(word(timing))) : List.of(),
                        formula(field.get("when"), Sort.CONDITION),
                        formula(field.get("do"), Sort.EFFECTS),
                        formula(field.get("log"), Sort.TEXT),
                        false,
                        "",
                        field.source()))
                .toList();
    }

    private static String word(Timing timing) {
        return timing.name().toLowerCase(Locale.ROOT);
    }

    /** @param effects whether its {@code do} is more than plain steps */
    CommandScript script(Field field, boolean effects) {
        return new CommandScript(
                formula(field.get("when"), Sort.CONDITION),
                field.get("reason").text(),
                formula(field.get("hidden"), Sort.CONDITION),
                effects ? formula(field.get("do"), Sort.EFFECTS) : null,
                formula(field.get("log"), Sort.TEXT),
                field.get("asks").items().stream()
                        .map(each -> new CommandScript.Question(
                                each.written()
                                        .orElseGet(() -> each.get("prompt").text()),
                                texts(each.get("choices")),
                                each.get("value").text()))
                        .toList(),
                field.get("listed").flag(),
                texts(field.get("menu")),
                field.get("gap").flag(),
                field.get("button").area().orElse(null),
                field.get("tip").text(),
                context.names()
                        .resolve(DefinedIds.Sort.DECK, field.get("deck"))
                        .map(deck -> deck + ".deck")
                        .or(() -> context.names().resolve(DefinedIds.Sort.MAP, field.get("map")))
                        .orElse(""));
    }
}
