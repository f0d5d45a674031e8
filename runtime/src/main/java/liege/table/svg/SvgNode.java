package liege.table.svg;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An element of an SVG image, or with an empty tag some text. A link is under {@code href}, whatever its prefix was. */
final class SvgNode {
    final Map<String, String> attributes = new LinkedHashMap<>();
    final List<SvgNode> children = new ArrayList<>(0);
    String tag;
    String text = "";

    @Nullable
    SvgNode parent;

    /** The element before it in its parent. */
    @Nullable
    SvgNode previous;

    /** Its place among the elements in its parent, from 1. */
    int position = 1;

    /** The place of the last element in it. */
    int elements;

    private @Nullable SvgNode last;
    private @Nullable Set<String> names;

    SvgNode(String tag) {
        this.tag = tag;
    }

    SvgNode add(SvgNode child) {
        children.add(child);
        child.parent = this;
        if (child.isElement()) {
            child.previous = last;
            child.position = ++elements;
            last = child;
        }
        return child;
    }

    void addText(String characters) {
        add(new SvgNode("")).text = characters;
    }

    boolean isElement() {
        return !tag.isEmpty();
    }

    /** Empty if it is not given. */
    String get(String attribute) {
        return attributes.getOrDefault(attribute, "");
    }

    /** What a selector may call it: a star, its tag, its id after a {@code #}, and each of its classes after a dot. */
    Set<String> names() {
        if (names == null) {
            names = new HashSet<>(List.of("*", tag, "#" + get("id")));
            for (String name : get("class").split("\\s++", -1)) {
                names.add("." + name);
            }
        }
        return names;
    }

    /** Visits this element and then those that it holds after the visit. */
    void walk(Consumer<SvgNode> visitor) {
        if (isElement()) {
            visitor.accept(this);
            children.forEach(child -> child.walk(visitor));
        }
    }

    /** All the text within it. */
    String content() {
        StringBuilder content = new StringBuilder(text);
        children.forEach(child -> content.append(child.content()));
        return content.toString();
    }

    void write(StringBuilder xml) {
        if (!isElement()) {
            xml.append(escaped(text));
            return;
        }
        xml.append('<').append(tag);
        attributes.forEach((name, value) -> xml.append(' ')
                .append(name)
                .append("=\"")
                .append(escaped(value))
                .append('"'));
        xml.append('>');
        children.forEach(child -> child.write(xml));
        xml.append("</").append(tag).append('>');
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
