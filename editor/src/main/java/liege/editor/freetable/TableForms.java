package liege.editor.freetable;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.LayeredFile;
import liege.editor.document.Page;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.PickerOption;
import liege.editor.map.TraceImage;
import liege.editor.session.EditorSession;
import liege.model.Area;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Point;
import liege.model.Source;
import liege.model.Table;
import liege.model.Track;
import liege.model.ValueType;
import org.jspecify.annotations.Nullable;

/** The forms of the free table's pages, but for those of traits. */
public final class TableForms {
    /** The schema's limits. */
    private static final FieldInput NUMBER = new FieldInput.Whole(-1_000_000, 1_000_000);

    private static final int NAMED = 4;

    private TableForms() {}

    public static Form of(EditorSession session, TablePart part) {
        return TableEntry.shown(session).map(entry -> of(session, entry)).orElseGet(() -> {
            Form form = new Form(session, part.title(), "");
            form.add(new Form.Note(
                    part.adding().isPresent()
                            ? say("There are none yet. Add the first with the button on the page.")
                            : say("The module has none yet. Add one from the Module menu.")));
            return form;
        });
    }

    private static Form of(EditorSession session, TableEntry entry) {
        Table table = session.module().table();
        Optional<AutomationPart> automation = AutomationPart.of(entry);
        if (automation.isPresent()) {
            return automation.get().form(session, entry);
        } else if (entry.part() == TablePart.TRAITS) {
            return TraitForms.of(session, entry, entry.trait(session.module()).orElseThrow());
        }
        Form form = new Form(
                session,
                entry.name(),
                entry.part() == TablePart.TURN
                        ? say("Free table")
                        : entry.part().title());
        boolean own = entry.part().adding().isPresent();
        if (own && entry.part() != TablePart.AREAS) {
            form.field("name", say("Name"), new FieldInput.Line(), entry.name(), entry.writer());
        }
        switch (entry.part()) {
            case BUTTONS -> new AutomationForms(session, form, entry).button();
            case DECKS -> pile(session.module(), form, entry);
            case MAPS -> mat(session, form, entry);
            case SEATS -> seat(table, form, entry);
            case AREAS -> new AutomationForms(session, form, entry).reach(find(table.areas(), Table.Reach::id, entry));
            case PALETTE -> {
                form.flag(
                        "unlimited",
                        say("Unlimited"),
                        find(table.palette(), Table.Page::id, entry).unlimited(),
                        false,
                        entry.writer());
                form.add(new Form.Note(say("From an unlimited page, players can take more than the supply holds.")));
            }
            case DICE -> dice(session, form, entry, find(table.dice(), Table.Dice::id, entry));
            case COUNTERS -> {
                Track counter = find(table.counters(), Track::id, entry);
                range(form, counter.min(), counter.max(), counter.start(), entry.writer());
                form.flag("per-seat", say("One for each seat"), counter.perSeat(), false, entry.writer());
                lines(form, entry, "labels", say("Names of its values, one a line"), counter.labels());
            }
            case TURN -> turn(form, entry, turn(table));
            default -> {
                Table.Chart chart = find(table.charts(), Table.Chart::id, entry);
                picture(session, form, "art", chart.art(), entry.writer());
                form.field("text", say("Text"), new FieldInput.Prose(), chart.text(), entry.writer());
            }
        }
        if (own) {
            ending(session, form, entry);
        }
        return form;
    }

    static <T> T find(List<T> all, Function<T, String> id, TableEntry entry) {
        return all.stream()
                .filter(each -> id.apply(each).equals(entry.id()))
                .findFirst()
                .orElseThrow();
    }

    static Table.Turn turn(Table table) {
        return Objects.requireNonNullElse(
                table.turn(), new Table.Turn("Turn", 1, 1, null, List.of(), List.of(), true, Source.of("")));
    }

    private static void pile(Module module, Form form, TableEntry entry) {
        Table.Pile pile = module.table()
                .pile(entry.id())
                .orElse(new Table.Pile(
                        entry.id(),
                        null,
                        new Area(0, 0, 120, 168),
                        null,
                        false,
                        Table.Shuffle.START,
                        false,
                        null,
                        entry.source()));
        Form.Writer writer = entry.writer();
        FieldInput maps = new FieldInput.Pick(Stream.concat(
                        Stream.of(new PickerOption("", say("Beside the table"))), PickerOption.maps(module).stream())
                .toList());
        form.custom(
                "map",
                say("Lies on"),
                maps,
                Collections.singletonList(pile.map()),
                id -> entry.edit(say("Move {0}", entry.name()), text -> {
                    Optional<GameMap> map = new Page(Page.Sort.MAP, String.valueOf(id))
                            .map(module)
                            .filter(found -> id != null);
                    text.put(KeyChange.of("map", id));
                    text.put(KeyChange.of(
                            "at",
                            map.map(it -> List.of(Math.rint(it.width() / 2), Math.rint(it.height() / 2)))
                                    .orElse(null)));
                    text.put(KeyChange.of("discards-at", null));
                }));
        if (pile.map() != null) {
            Area area = pile.area();
            Point centre = centre(area);
            form.field("at", say("Centre"), new FieldInput.Spot(), pair(centre), writer);
            form.fields(
                    "size",
                    say("Size"),
                    new FieldInput.Spot(),
                    List.of(List.of(area.width(), area.height())),
                    List.of(120.0, 168.0),
                    writer);
            form.custom(
                    "discards",
                    say("Discards there too"),
                    new FieldInput.Flag(),
                    List.of(pile.discards() != null),
                    on -> writer.edit(
                            Form.change(say("Discards")),
                            KeyChange.of(
                                    "discards-at",
                                    Boolean.TRUE.equals(on)
                                            ? List.of(Math.rint(centre.x() + area.width() * 4 / 3), centre.y())
                                            : null)));
            Optional.ofNullable(pile.discards())
                    .ifPresent(discards -> form.field(
                            "discards-at", say("Discards"), new FieldInput.Spot(), pair(centre(discards)), writer));
        }
        form.flag("face-up", say("Face up"), pile.faceUp(), false, writer);
        form.flag("draws-face-up", say("Drawn face up"), pile.drawsFaceUp(), false, writer);
        FieldInput shuffles = new FieldInput.Pick(List.of(
                new PickerOption("start", say("At the start")),
                new PickerOption("always", say("After every change")),
                new PickerOption("never", say("Only when asked"))));
        form.fields(
                "shuffle",
                say("Shuffled"),
                shuffles,
                List.of(pile.shuffle().name().toLowerCase(Locale.ROOT)),
                "start",
                writer);
        FieldInput decks = new FieldInput.Pick(Stream.concat(
                        Stream.of(new PickerOption("", say("Itself"))),
                        PickerOption.of(ValueType.Target.DECK, module).stream())
                .toList());
        form.field("reshuffles-into", say("Reshuffles into"), decks, pile.reshufflesInto(), writer);
    }

    private static void mat(EditorSession session, Form form, TableEntry entry) {
        Optional<Table.Mat> mat = session.module().table().mat(entry.id());
        FieldInput seats = new FieldInput.Pick(Stream.concat(
                        Stream.of(new PickerOption("", say("Everybody"))),
                        PickerOption.of(ValueType.Target.SEAT, session.module()).stream())
                .toList());
        form.field("owner", say("Seen by"), seats, mat.map(Table.Mat::owner).orElse(null), entry.writer());
        form.flag("snap", say("Pieces snap"), mat.map(Table.Mat::snap).orElse(true), true, entry.writer());
        form.field(
                "loose",
                say("Except in"),
                new FieldInput.Many(new FieldInput.Line()),
                new TableText(session.document().draft(), entry).words("loose"),
                entry.writer());
        form.add(new Form.Note(say(
                "List the ids of the spaces in which a piece stays where it is dropped, or ranges such as a1..c3.")));
    }

    /** A seat is optional by being listed. */
    private static void seat(Table table, Form form, TableEntry entry) {
        Function<Boolean, Edit> listed =
                seesAll -> entry.edit(Form.change(entry.name()), text -> text.create(Map.of("sees-all", seesAll)));
        form.custom(
                "optional",
                say("May stay empty"),
                new FieldInput.Flag(),
                List.of(table.isOptional(entry.id())),
                on -> Boolean.TRUE.equals(on)
                        ? listed.apply(false)
                        : entry.edit(Form.change(entry.name()), TableText::delete));
        if (table.isOptional(entry.id())) {
            form.custom(
                    "sees-all",
                    say("Sees all"),
                    new FieldInput.Flag(),
                    List.of(table.seesAll(entry.id())),
                    on -> listed.apply(Boolean.TRUE.equals(on)));
        }
    }

    private static void dice(EditorSession session, Form form, TableEntry entry, Table.Dice dice) {
        Form.Writer writer = entry.writer();
        form.field("key", say("Key"), new FieldInput.Key(), dice.key(), writer);
        KeyClashes.warn(form, dice.key(), KeyClashes.rivals(session.module().table(), dice));
        form.fields("count", say("How many"), new FieldInput.Whole(1, 100), List.of(dice.count()), 1, writer);
        if (dice.faces().isEmpty()) {
            form.fields("sides", say("Sides"), new FieldInput.Whole(1, 1_000_000), List.of(dice.sides()), 6, writer);
            form.fields("plus", say("Plus"), NUMBER, List.of(dice.plus()), 0, writer);
            form.flag("total", say("Tells the total"), dice.total(), true, writer);
            form.add(new Form.Note(say("For words or pictures in place of numbers, add each face.")));
        }
        new LevelRows(session, form, entry, "faces", dice.faces()).add(1);
    }

    private static void turn(Form form, TableEntry entry, Table.Turn turn) {
        Form.Writer writer = entry.writer();
        form.fields("name", say("A turn is called"), new FieldInput.Line(), List.of(turn.name()), "Turn", writer);
        form.fields("first", say("First number"), NUMBER, List.of(turn.first()), 1, writer);
        form.flag("by-seat", say("Seat by seat"), turn.bySeat(), true, writer);
        lines(form, entry, "phases", say("Phases, one a line"), turn.phases());
        lines(form, entry, "labels", say("Names of the turns, one a line"), turn.labels());
    }

    private static void lines(Form form, TableEntry entry, String key, String label, List<String> lines) {
        form.custom(
                key,
                label,
                new FieldInput.Prose(),
                List.of(String.join("\n", lines)),
                text -> entry.writer()
                        .edit(
                                Form.change(entry.name()),
                                KeyChange.of(
                                        key,
                                        text == null
                                                ? null
                                                : text.toString()
                                                        .lines()
                                                        .map(String::strip)
                                                        .toList())));
    }

    static void range(Form form, int min, int max, int start, Form.Writer writer) {
        form.fields("min", say("Least"), NUMBER, List.of(min), 0, writer);
        form.field("max", say("Greatest"), NUMBER, max, writer);
        form.field("start", say("Starts at"), NUMBER, start, writer);
    }

    /** A picker of the module's images, and a way to bring in another. */
    static void picture(EditorSession session, Form form, String key, @Nullable String path, Form.Writer writer) {
        String fromFile = "\0";
        List<PickerOption> images =
                new ArrayList<>(List.of(PickerOption.none(), new PickerOption(fromFile, say("From a file…"))));
        images.addAll(PickerOption.images(session.document().draft().disk()));
        Consumer<@Nullable Object> set =
                value -> session.perform(writer.edit(Form.change(say("Image")), KeyChange.of(key, value)));
        form.add(new Form.Field(
                key,
                say("Image"),
                "",
                new FieldInput.Pick(images),
                Collections.singletonList(path == null ? null : LayeredFile.ownFile(Source.of(path))),
                value -> {
                    if (fromFile.equals(value)) {
                        TraceImage.bring(session, set::accept);
                    } else {
                        set.accept(value);
                    }
                }));
    }

    /** The heading of an item of one of an entry's lists. */
    static Form.Item item(EditorSession session, TableEntry entry, String key, int index, String id, String title) {
        return new Form.Item(
                id,
                title,
                index == 0
                        ? null
                        : () -> session.perform(
                                entry.edit(say("Move {0} up", title), text -> text.raiseItem(key, index))),
                () -> session.perform(entry.edit(say("Delete {0}", title), text -> text.removeItem(key, index))));
    }

    static void ending(EditorSession session, Form form, TableEntry entry) {
        if (form.rows().stream().anyMatch(Form.Item.class::isInstance)) {
            form.add(new Form.Heading(entry.name()));
        }
        form.add(new Form.Button(
                "raise",
                say("Move up"),
                () -> session.perform(entry.edit(say("Move {0} up", entry.name()), TableText::raise))));
        form.deleteButton(say("Delete") + "…");
    }

    static Point centre(Area area) {
        return new Point(area.x() + area.width() / 2, area.y() + area.height() / 2);
    }

    static @Nullable List<Double> pair(@Nullable Point point) {
        return point == null ? null : List.of(point.x(), point.y());
    }

    /** The first few of some names. */
    static String some(List<String> names) {
        return names.size() <= NAMED
                ? String.join(", ", names)
                : String.join(", ", names.subList(0, NAMED)) + " " + say("and {0} more", names.size() - NAMED);
    }
}
