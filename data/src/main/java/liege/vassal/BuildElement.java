package liege.vassal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import liege.vassal.encoding.EncodedValues;
import org.jspecify.annotations.Nullable;

/** One component of a module. It remembers whether the import has used it, so that the rest can be reported. */
final class BuildElement {
    private final String tag;
    private final String kind;
    private final Map<String, String> attributes;
    private final @Nullable BuildElement parent;
    private final List<BuildElement> children = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();
    private boolean taken;
    private boolean added;

    BuildElement(String tag, Map<String, String> attributes, @Nullable BuildElement parent) {
        this.tag = tag;
        this.attributes = attributes;
        this.parent = parent;
        kind = isCustom() ? guess() : tag.substring(Math.max(tag.lastIndexOf('.'), tag.lastIndexOf('$')) + 1);
    }

    /** Whether its class is not one of VASSAL's own. */
    boolean isCustom() {
        return !tag.startsWith("VASSAL.") && !Set.of("entry", "option", "setup").contains(tag);
    }

    /** A custom class often extends one of VASSAL's, whose data it then carries. */
    private String guess() {
        if (has("mapName")) {
            return has("side") ? "PrivateMap" : "Map";
        }
        if (has("dx") && has("x0")) {
            return has("sideways") ? "HexGrid" : "SquareGrid";
        }
        if (has("hType") && has("vOff")) {
            return "GridNumbering";
        }
        if (has("faceDown") && has("shuffle")) {
            return "DrawPile";
        }
        if (has("nDice") && has("nSides")) {
            return "DiceButton";
        }
        if (has("slotScale")) {
            return "BoardPicker";
        }
        if (parent != null && parent.is("BoardPicker") && (has("image") || has("width"))) {
            return "Board";
        }
        return has("entryName") && has("gpid") ? "PieceSlot" : "";
    }

    String tag() {
        return tag;
    }

    /** The last part of the name of its class, or of VASSAL's class that a custom one resembles. */
    String kind() {
        return kind;
    }

    boolean is(String... kinds) {
        return Arrays.asList(kinds).contains(kind);
    }

    boolean isFolder() {
        return kind.endsWith("Folder");
    }

    boolean has(String key) {
        return attributes.containsKey(key);
    }

    Stream<String> attributeValues() {
        return attributes.values().stream();
    }

    String get(String key) {
        return attributes.getOrDefault(key, "");
    }

    String get(String key, String fallback) {
        return attributes.getOrDefault(key, fallback);
    }

    int number(String key, int fallback) {
        return EncodedValues.whole(get(key)).orElse(fallback);
    }

    double decimal(String key, double fallback) {
        return EncodedValues.decimal(get(key)).orElse(fallback);
    }

    boolean flag(String key) {
        return get(key).equalsIgnoreCase("true");
    }

    String text() {
        return text.toString();
    }

    /** Gives the length of its text so far. */
    int append(char[] characters, int start, int length) {
        return text.append(characters, start, length).length();
    }

    String name() {
        return EncodedValues.name(
                get("mapName"),
                get("entryName"),
                get("chartName"),
                get("name"),
                get("title"),
                get("text"),
                get("buttonText"),
                get("tooltip"));
    }

    List<BuildElement> children() {
        return children;
    }

    /** Its children of these kinds, looking through folders. */
    List<BuildElement> children(String... kinds) {
        return children.stream()
                .flatMap(child -> child.isFolder()
                        ? child.children(kinds).stream()
                        : Stream.of(child).filter(each -> each.is(kinds)))
                .toList();
    }

    /** All of these kinds within it, at any depth, in the order written. */
    List<BuildElement> all(String... kinds) {
        List<BuildElement> found = new ArrayList<>();
        visit(each -> {
            if (each.is(kinds)) {
                found.add(each);
            }
        });
        return found;
    }

    void visit(Consumer<BuildElement> visitor) {
        for (BuildElement child : children) {
            visitor.accept(child);
            child.visit(visitor);
        }
    }

    /** Those around it, from the nearest out, without the module itself. */
    List<BuildElement> ancestors() {
        List<BuildElement> around = new ArrayList<>();
        for (BuildElement each = parent; each != null && each.parent != null; each = each.parent) {
            around.add(each);
        }
        return around;
    }

    /** Where VASSAL's editor shows it. */
    String where() {
        List<String> names = new ArrayList<>(List.of(EncodedValues.name(name(), kind, tag)));
        ancestors().stream()
                .map(BuildElement::name)
                .filter(name -> !name.isEmpty())
                .forEach(name -> names.add(0, name));
        return String.join(" > ", names);
    }

    BuildElement take() {
        taken = true;
        return this;
    }

    /** Whether an extension has brought it. */
    boolean isAdded() {
        return added || (parent != null && parent.isAdded());
    }

    /** Takes in a copy of an extension's component. */
    BuildElement graft(BuildElement component) {
        BuildElement copy = copy(component);
        copy.added = true;
        return copy;
    }

    private BuildElement copy(BuildElement component) {
        BuildElement copy = new BuildElement(component.tag, component.attributes, this);
        copy.text.append(component.text);
        component.children.forEach(copy::copy);
        children.add(copy);
        return copy;
    }

    boolean isTaken() {
        return taken;
    }
}
