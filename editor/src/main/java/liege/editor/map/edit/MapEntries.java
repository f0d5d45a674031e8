package liege.editor.map.edit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import liege.editor.document.KeyChange;
import liege.editor.document.PointLists;
import liege.editor.form.PickerOption;
import liege.model.Area;
import liege.model.Attribute;
import liege.model.Audience;
import liege.model.Box;
import liege.model.Connection;
import liege.model.ConnectionKind;
import liege.model.Module;
import liege.model.Point;
import liege.model.Region;
import liege.model.Space;
import liege.model.Terrain;
import liege.model.Track;
import liege.model.ValueType;
import org.jspecify.annotations.Nullable;

/**
 * Writes things of one map as entries for another, leaving unsaid what is usual there.
 *
 * @param declared the attributes that the other module has; a value that does not fit its declaration is left out
 * @param unfit gathers the ids of the attributes that lost a value so
 */
record MapEntries(
        Module module,
        List<Attribute> declared,
        Set<String> known,
        @Nullable String usualTerrain,
        String usualKind,
        Set<String> unfit) {
    Map<String, Object> terrain(Terrain terrain) {
        Map<String, Object> entry = named(terrain.id(), terrain.name());
        entry.put("color", terrain.color());
        return with(entry, Attribute.Subject.TERRAIN, terrain.attributes());
    }

    Map<String, Object> region(Region region) {
        Map<String, Object> entry = named(region.id(), region.name());
        put(entry, "color", region.color(), null);
        return with(entry, Attribute.Subject.REGIONS, region.attributes());
    }

    Map<String, Object> kind(ConnectionKind kind) {
        Map<String, Object> entry = named(kind.id(), kind.name());
        entry.put("color", kind.color());
        put(entry, "width", kind.width(), 2.0);
        put(entry, "dashed", kind.dashed(), false);
        put(entry, "drawn", kind.drawn().word(), "across");
        return entry;
    }

    /** @param styled whether styles give it its shape and size */
    Map<String, Object> space(Space space, Point shift, boolean styled) {
        Map<String, Object> entry = named(space.id(), space.name());
        entry.put("at", PointLists.pair(PointLists.plus(space.at(), shift)));
        if (!styled) {
            put(entry, "shape", AddSpace.word(space.shape()), "circle");
            put(entry, "size", space.size(), AddSpace.USUAL_SIZE);
        }
        put(entry, "label", space.label() == null ? null : PointLists.pair(space.label()), null);
        put(entry, "terrain", space.terrain(), usualTerrain);
        put(entry, "region", space.region(), null);
        if (space.fortress() != null) {
            Map<String, Object> walls = with(
                    new LinkedHashMap<>(),
                    Attribute.Subject.FORTRESSES,
                    space.fortress().attributes());
            entry.put("fortress", walls.isEmpty() ? (Object) true : walls);
        }
        with(entry, Attribute.Subject.SPACES, space.attributes());
        put(entry, "outline", PointLists.written(space.outline()), null);
        return entry;
    }

    Map<String, Object> connection(Connection way, UnaryOperator<String> id, Point shift) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("between", List.of(id.apply(way.from()), id.apply(way.to())));
        put(entry, "kind", way.kind(), usualKind);
        put(entry, "direction", way.direction() == null ? null : way.direction().id(), null);
        put(entry, "one-way", way.oneWay(), false);
        put(
                entry,
                "via",
                PointLists.written(way.via().stream()
                        .map(bend -> PointLists.plus(bend, shift))
                        .toList()),
                null);
        return with(entry, Attribute.Subject.CONNECTIONS, way.attributes());
    }

    Map<String, Object> box(Box box, Point shift) {
        Map<String, Object> entry = placed(named(box.id(), box.name()), box.area(), shift);
        put(entry, "color", box.color(), null);
        boolean owned = module.seats().stream().anyMatch(seat -> seat.id().equals(box.owner()));
        put(entry, "owner", owned ? box.owner() : null, null);
        put(
                entry,
                "seen-by",
                (box.seenBy() == Audience.OWNER && !owned ? Audience.NOBODY : box.seenBy())
                        .name()
                        .toLowerCase(Locale.ROOT),
                "all");
        return entry;
    }

    Map<String, Object> track(Track track, Point shift) {
        Map<String, Object> entry = placed(named(track.id(), track.name()), track.area(), shift);
        put(entry, "rows", track.rows(), 1);
        put(entry, "min", track.min(), 0);
        entry.put("max", track.max());
        put(entry, "start", track.start(), track.min());
        put(entry, "per-seat", track.perSeat(), false);
        put(entry, "labels", track.labels(), List.of());
        return entry;
    }

    /** A declaration that needs nothing else of its module: a list is spelt out, and a reference becomes a text. */
    static Object declaration(Attribute attribute) {
        Map<String, Object> entry = named(attribute.id(), attribute.name());
        entry.put(
                "type", attribute.type() instanceof ValueType.Choice choice ? choice.words() : word(attribute.type()));
        put(
                entry,
                "default",
                attribute.fallback(),
                attribute.type() instanceof ValueType.Flag ? (Object) false : List.of());
        return entry;
    }

    private static String word(ValueType type) {
        if (type instanceof ValueType.Whole whole) {
            return whole.min() == Integer.MIN_VALUE ? "integer" : whole.min() + ".." + whole.max();
        } else if (type instanceof ValueType.ListOf list) {
            return "list of " + word(list.item());
        } else if (type instanceof ValueType.Choice choice) {
            return "[" + String.join(", ", choice.words()) + "]";
        }
        return type instanceof ValueType.Flag ? "boolean" : type instanceof ValueType.Colour ? "color" : "text";
    }

    static String key(Attribute attribute) {
        return attribute.subject() + "." + attribute.id();
    }

    private Map<String, Object> with(Map<String, Object> entry, Attribute.Subject subject, Map<String, Object> values) {
        for (Attribute attribute : declared) {
            Object value = values.get(attribute.id());
            if (attribute.subject() != subject || !known.contains(key(attribute))) {
                continue;
            }
            if (value == null || fits(attribute.type(), value)) {
                KeyChange setting = KeyChange.of(attribute, value);
                put(entry, attribute.id(), setting.value(), setting.usual());
            } else {
                unfit.add(attribute.id());
            }
        }
        return entry;
    }

    private boolean fits(ValueType type, Object value) {
        if (type instanceof ValueType.Whole whole) {
            return value instanceof Integer number && number >= whole.min() && number <= whole.max();
        } else if (type instanceof ValueType.ListOf list) {
            return value instanceof List<?> items && items.stream().allMatch(item -> fits(list.item(), item));
        } else if (type instanceof ValueType.Choice choice) {
            return choice.words().contains(value.toString());
        } else if (type instanceof ValueType.Reference reference) {
            return PickerOption.of(reference.target(), module).stream()
                    .anyMatch(option -> option.id().equals(value));
        }
        return type instanceof ValueType.Flag
                ? value instanceof Boolean
                : value instanceof String text && (type instanceof ValueType.Text || text.startsWith("#"));
    }

    private static Map<String, Object> placed(Map<String, Object> entry, Area area, Point shift) {
        entry.put(
                "area",
                ChangePart.numbers(new Area(area.x() + shift.x(), area.y() + shift.y(), area.width(), area.height())));
        return entry;
    }

    private static Map<String, Object> named(String id, String name) {
        Map<String, Object> entry = new LinkedHashMap<>();
        put(entry, "name", name, id);
        return entry;
    }

    private static void put(Map<String, Object> entry, String key, @Nullable Object value, @Nullable Object usual) {
        if (value != null && !value.equals(usual)) {
            entry.put(key, value);
        }
    }
}
