package liege.editor.map;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import liege.editor.document.KeyChange;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.PickerOption;
import liege.editor.map.edit.AddSpace;
import liege.editor.map.edit.ChangePart;
import liege.editor.map.edit.DeletePart;
import liege.editor.map.edit.MakeFirst;
import liege.editor.session.EditorSession;
import liege.editor.session.MapPart;
import liege.editor.session.Selection;
import liege.model.Area;
import liege.model.Attribute;
import liege.model.Box;
import liege.model.ConnectionKind;
import liege.model.GameMap;
import liege.model.MapStyle;
import liege.model.Region;
import liege.model.Space;
import liege.model.SpaceStyle;
import liege.model.Track;
import liege.model.ValueType;
import org.jspecify.annotations.Nullable;

/** The form of a region, a kind of connection, a style, a box, a track, an inscription or the legend. */
final class PartForm {
    private static final int FARTHEST = 1_000_000;

    private final EditorSession session;
    private final GameMap map;
    private final MapPart.Item item;
    private final Form form;
    private final Form.Writer writer;

    PartForm(EditorSession session, GameMap map, MapPart.Item item) {
        this.session = session;
        this.map = map;
        this.item = item;
        form = new Form(session, item.name(), item.sort().title() + (item.source() == null ? "" : " " + item.id()));
        writer = (name, setting) -> new ChangePart(name, map, item, setting);
    }

    Form form() {
        int index = item.sort().on(map).toList().indexOf(item);
        if (item.source() != null) {
            field("name", say("Name"), new FieldInput.Line(), item.name(), item.id());
        }
        switch (item.sort()) {
            case REGION -> region(map.regions().get(index));
            case KIND -> kind(map.connectionKinds().get(index), index);
            case STYLE -> style(map.style().spaces().get(index), index);
            case BOX -> box(map.boxes().get(index));
            case TRACK -> track(map.tracks().get(index));
            case INSCRIPTION -> inscription(map.style().inscriptions().get(index));
            case LEGEND ->
                field(
                        "name",
                        say("Name"),
                        new FieldInput.Line(),
                        Objects.requireNonNull(map.style().legend()).name(),
                        "");
        }
        Optional.ofNullable(item.area()).ifPresent(this::area);
        form.deleteButton(say("Delete"));
        return form;
    }

    private void field(String key, String label, FieldInput input, @Nullable Object value, @Nullable Object usual) {
        form.fields(key, label, input, Collections.singletonList(value), usual, writer);
    }

    private void region(Region region) {
        field("color", say("Colour"), new FieldInput.Colour(), region.color(), null);
        form.attributes(say("Attributes"), Attribute.Subject.REGIONS, List.of(region.attributes()), writer);
        List<String> ids =
                new DeletePart(map, item).spaces().stream().map(Space::id).toList();
        form.add(new Form.Note(say("Press B and drag over the map to paint it.")));
        form.add(new Form.Button(
                "select-members",
                say("Select its spaces ({0})", ids.size()),
                () -> session.select(Selection.spaces(ids))));
    }

    private void kind(ConnectionKind kind, int index) {
        field("color", say("Colour"), new FieldInput.Colour(), kind.color(), null);
        field("width", say("Width"), new FieldInput.Measure(true), kind.width(), 2.0);
        field("dashed", say("Dashed"), new FieldInput.Flag(), kind.dashed(), false);
        if (map.grid() != null) {
            List<PickerOption> ways = List.of(
                    new PickerOption("across", say("From centre to centre")),
                    new PickerOption("along", say("Along the side")),
                    new PickerOption("bridge", say("As a bridge")));
            field("drawn", say("Drawn"), new FieldInput.Pick(ways), kind.drawn().word(), "across");
        }
        List<Selection.Link> links = new DeletePart(map, item)
                .connections().stream().map(Selection.Link::new).toList();
        form.add(new Form.Note(
                index == 0
                        ? say("This is the default: a connection has it unless it says otherwise.")
                        : say("Press B and drag over the map to paint it.")));
        form.add(new Form.Button(
                "select-members",
                say("Select its connections ({0})", links.size()),
                () -> session.select(Selection.links(links))));
        first(index, say("Make it the default"));
    }

    private void first(int index, String title) {
        if (index > 0) {
            form.add(new Form.Button(
                    "make-first",
                    title,
                    () -> session.perform(new MakeFirst(title, map, item.sort().section(), item.id()))));
        }
    }

    private void box(Box box) {
        field("color", say("Colour"), new FieldInput.Colour(), box.color(), null);
        field(
                "owner",
                say("Owner"),
                FieldInput.Pick.orNone(PickerOption.of(ValueType.Target.SEAT, session.module())),
                box.owner(),
                null);
        FieldInput audiences = new FieldInput.Pick(List.of(
                new PickerOption("all", say("Everyone")),
                new PickerOption("owner", say("Its owner")),
                new PickerOption("nobody", say("Nobody"))));
        field("seen-by", say("Seen by"), audiences, box.seenBy().name().toLowerCase(Locale.ROOT), "all");
    }

    private void track(Track track) {
        FieldInput step = new FieldInput.Whole(-FARTHEST, FARTHEST);
        field("min", say("First step"), step, track.min(), 0);
        field("max", say("Last step"), step, track.max(), null);
        field("start", say("Starts on"), step, track.start(), null);
        field("per-seat", say("One per seat"), new FieldInput.Flag(), track.perSeat(), false);
        field("labels", say("Step names"), new FieldInput.Many(new FieldInput.Line()), track.labels(), null);
        field("rows", say("Rows"), new FieldInput.Whole(1, 100), track.rows(), 1);
    }

    private void inscription(MapStyle.Inscription words) {
        form.custom(
                "text",
                say("Text"),
                new FieldInput.Prose(),
                List.of(words.text()),
                text -> writer.edit(Form.change(say("Text")), KeyChange.of("text", Objects.toString(text, ""))));
        field("size", say("Lettering"), new FieldInput.Measure(true), words.size(), 24.0);
        field("color", say("Colour"), new FieldInput.Colour(), words.color(), null);
        field("bold", say("Bold"), new FieldInput.Flag(), words.bold(), false);
    }

    private void area(Area area) {
        form.add(new Form.Heading(say("Drawing")));
        List<Double> numbers = ChangePart.numbers(area);
        List<String> ids = List.of("x", "y", "width", "height");
        List<String> labels = List.of("X", "Y", say("Width"), say("Height"));
        for (int i = 0; i < ids.size(); i++) {
            int index = i;
            form.custom(ids.get(i), labels.get(i), new FieldInput.Measure(i > 1), List.of(numbers.get(i)), typed -> {
                List<Double> now = new ArrayList<>(numbers);
                now.set(index, typed == null ? numbers.get(index) : (Double) typed);
                return ChangePart.place(map, item, new Area(now.get(0), now.get(1), now.get(2), now.get(3)));
            });
        }
    }

    private void style(SpaceStyle style, int index) {
        FieldInput length = new FieldInput.Measure(true);
        field("name", say("In the legend"), new FieldInput.Line(), style.name(), "");
        field(
                "shape",
                say("Shape"),
                FieldInput.Pick.orNone(SpaceForm.shapes()),
                style.shape() == null ? null : AddSpace.word(style.shape()),
                null);
        field("size", say("Size"), length, style.size(), null);
        field("fill", say("Fill"), new FieldInput.Tint(), style.fill(), null);
        field("border", say("Border"), new FieldInput.Tint(), style.border(), null);
        field("border-width", say("Border width"), length, style.borderWidth(), null);
        field("text", say("Text"), new FieldInput.Line(), style.text(), null);
        field("lettering", say("Lettering"), length, style.lettering(), null);
        SpaceStyle.Badge badge = style.badge();
        form.custom(
                "badge",
                say("Badge"),
                new FieldInput.Flag(),
                List.of(badge != null),
                wanted -> writer.edit(
                        Form.change(say("Badge")),
                        KeyChange.of("badge", Boolean.TRUE.equals(wanted) ? Map.of() : null)));
        if (badge != null) {
            Form.Writer inBadge = (name, setting) -> writer.edit(name, setting.under("badge"));
            form.custom(
                    "badge.fill",
                    say("Badge colour"),
                    new FieldInput.Tint(),
                    List.of(badge.fill()),
                    fill -> inBadge.edit(Form.change(say("Badge")), KeyChange.of("fill", fill)));
            form.custom(
                    "badge.size",
                    say("Badge size"),
                    length,
                    List.of(badge.size()),
                    size -> inBadge.edit(Form.change(say("Badge")), KeyChange.of("size", size)));
            form.image("art", say("Image"), badge.art(), inBadge);
        }
        conditions(style);
        form.add(new Form.Note(say("Where several styles fit a space, the later one wins.")));
        first(index, say("Put it first"));
    }

    private void conditions(SpaceStyle style) {
        form.add(new Form.Heading(say("For the spaces with")));
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("terrain", say("Terrain"));
        facts.put("region", say("Region"));
        facts.put("fortress", say("Fortress"));
        Map<String, FieldInput> inputs = new HashMap<>(Map.of(
                "terrain",
                new FieldInput.Pick(PickerOption.terrain(map)),
                "region",
                new FieldInput.Pick(PickerOption.regions(map)),
                "fortress",
                new FieldInput.Flag()));
        Stream.of(
                        Attribute.Subject.SPACES,
                        Attribute.Subject.FORTRESSES,
                        Attribute.Subject.REGIONS,
                        Attribute.Subject.TERRAIN)
                .flatMap(subject -> session.module().attributes(subject).stream())
                .filter(attribute -> facts.putIfAbsent(attribute.id(), Form.label(attribute)) == null)
                .forEach(it -> inputs.put(
                        it.id(),
                        FieldInput.of(
                                it.type() instanceof ValueType.ListOf list ? list.item() : it.type(),
                                session.module())));
        facts.put("id", say("Id"));
        facts.forEach((fact, label) -> {
            FieldInput one = inputs.getOrDefault(fact, new FieldInput.Line());
            List<String> values = style.when().getOrDefault(fact, List.of());
            boolean flag = one instanceof FieldInput.Flag;
            FieldInput input = flag
                    ? new FieldInput.Pick(List.of(
                            new PickerOption("", say("(any)")),
                            new PickerOption("true", say("Yes")),
                            new PickerOption("false", say("No"))))
                    : new FieldInput.Many(one);
            Object shown = !flag ? values : values.size() == 1 ? values.get(0) : null;
            form.custom(
                    "when." + fact,
                    label,
                    input,
                    Collections.singletonList(shown),
                    value -> writer.edit(
                            Form.change(label),
                            KeyChange.of(
                                            fact,
                                            flag && value != null
                                                    ? (Object) Boolean.valueOf(value.toString())
                                                    : value instanceof List<?> list && list.size() == 1
                                                            ? list.get(0)
                                                            : value)
                                    .under("when")));
        });
    }
}
