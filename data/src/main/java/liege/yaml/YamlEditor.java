package liege.yaml;

import static liege.text.ProblemWords.say;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Edits a YAML text in place. Each edit is a few {@link Splice}s, and all that they do not touch stays as typed.
 *
 * <p>A path is a list of keys and list indexes. A value is a {@code String}, {@code Boolean}, {@code Integer}, {@code
 * Double}, or a {@code List} or {@code Map} of values. An edit changes the meaning of the text at its path and nowhere
 * else: what came through an alias or a merge is overridden locally, and an anchor that others use moves, with its old
 * value, to the first of them. Every method may throw {@link Uneditable}, and then the text is as it was.
 */
public final class YamlEditor {
    /** Up to this many entries are changed one by one, which parses the least. */
    private static final int FEW = 6;

    private static final int WRAP_AT = 90;

    private final List<Splice> made = new ArrayList<>();
    private Outline outline;

    public YamlEditor(String text) {
        outline = new Outline(text);
    }

    public String text() {
        return outline.text();
    }

    /** The splices made since the last call, in order. Their inverses, last first, undo them. */
    public List<Splice> takeSplices() {
        List<Splice> taken = List.copyOf(made);
        made.clear();
        return taken;
    }

    /** Follows an undo or a redo of one of its splices, without parsing the whole text again. */
    public void replay(Splice splice) {
        outline.apply(splice);
    }

    /** The value at a path, with every scalar as the text that was typed; null if there is none. */
    public @Nullable Object get(List<?> path) {
        ResolvedValues meaning = meaning();
        WrittenValue found = meaning.find(path);
        return found == null ? null : meaning.value(found, scalar -> scalar.text);
    }

    public boolean has(List<?> path) {
        return meaning().find(path) != null;
    }

    /** Whether the path leads to a list or a mapping with no entries, or to a key with no value. */
    public boolean isEmpty(List<?> path) {
        WrittenValue found = meaning().find(path);
        return found != null
                && (found.isNull() || (found.isCollection() && found.children().isEmpty()));
    }

    /** Whether an alias or a merge supplies a value at this path, overridden or not. */
    public boolean inherits(List<?> path) {
        ResolvedValues meaning = meaning();
        WrittenValue at = outline.root();
        for (int i = 0; at != null && i < path.size(); i++) {
            if (at.form == WrittenValue.Form.ALIAS || meaning.inherited(at).containsKey(path.get(i))) {
                return has(path);
            }
            at = at.child(path.get(i));
        }
        return false;
    }

    /** Sets a value, making the mappings on the way to it if need be. */
    public void set(List<?> path, Object value) {
        atomically(() -> put(path, value));
    }

    /** Sets a mapping or a list that is going to grow, with a line for each entry unless it stands between braces. */
    public void setIndented(List<?> path, Object entries) {
        atomically(() -> {
            put(path, Map.of());
            if (own(parent(path)).isBlock()) {
                apply(blocks().open(own(path), entries));
            } else {
                put(path, entries);
            }
        });
    }

    /** Adds an item to the end of a list, making the list if need be. */
    public void add(List<?> path, Object item) {
        atomically(() -> append(path, item));
    }

    /** Removes a key or a list item, if it is there. */
    public void remove(List<?> path) {
        atomically(() -> delete(path));
    }

    /**
     * Makes an edit for each of many entries of a top-level section, in one pass over the text.
     *
     * @param steps the entries' keys, which need not exist yet, or their indexes
     * @param edit is given an editor and the entry's key or index in it, and may touch that entry only
     */
    public void each(String section, List<?> steps, BiConsumer<YamlEditor, Object> edit) {
        atomically(() -> {
            // From the last index back, so that a removal leaves the other indexes as they were.
            Deque<Object> left = new ArrayDeque<>(steps.stream()
                    .distinct()
                    .sorted(Comparator.comparingInt(step -> step instanceof Integer index ? -index : 0))
                    .toList());
            while (!left.isEmpty()) {
                WrittenValue block = outline.root().child(section);
                if (left.size() > FEW && block != null && EntrySplices.suits(lines(), block)) {
                    EntrySplices many = new EntrySplices(lines(), outline.root(), section, block);
                    while (!left.isEmpty() && many.edit(left.getFirst(), edit)) {
                        left.removeFirst();
                    }
                    many.splice().ifPresent(this::apply);
                }
                if (!left.isEmpty()) {
                    edit.accept(this, left.removeFirst());
                }
            }
        });
    }

    /** Adds items to the end of a list, in one pass if it is an indented one. */
    public void addAll(List<?> path, List<?> items) {
        atomically(() -> {
            for (int i = 0; i < items.size(); i++) {
                WrittenValue list = meaning().find(path);
                if (list != null && list.isBlock() && list.form == WrittenValue.Form.SEQUENCE && own(path) == list) {
                    StringBuilder added = new StringBuilder();
                    items.subList(i, items.size())
                            .forEach(item ->
                                    added.append(blocks().add(list, null, item).inserted()));
                    apply(new Splice(lines().end(list.last().end), "", added.toString()));
                    return;
                }
                append(path, items.get(i));
            }
        });
    }

    /** Writes a long list anew, between brackets and over as many lines as it needs. */
    public void setLong(List<?> path, List<?> items) {
        atomically(() -> {
            put(path, "");
            WrittenValue old = own(path);
            String margin = lines().newline()
                    + " ".repeat(lines().skipSpaces(lines().start(old.entry)) - lines().start(old.entry) + 2);
            StringBuilder list = new StringBuilder("[");
            int lineStart = 0;
            for (Object item : items) {
                boolean full = list.length() - lineStart > WRAP_AT;
                list.append(list.length() == 1 ? "" : full ? "," + margin : ", ");
                lineStart = full ? list.length() : lineStart;
                list.append(YamlScalars.inline(item, true));
            }
            apply(values().rewrite(old, list + "]"));
        });
    }

    /** Moves an entry of a mapping before the others, with the comment on its line. */
    public void toFront(List<?> path) {
        atomically(() -> {
            WrittenValue mapping = has(path) ? braced(parent(path)) : null;
            WrittenValue entry = mapping == null ? null : mapping.child(last(path));
            if (mapping == null || entry == null || EntrySplices.isTied(entry)) {
                throw new Uneditable(say("{0} can only be moved in the text", describe(path)));
            }
            WrittenValue first = mapping.children().get(0);
            if (entry == first) {
                return;
            }
            boolean block = mapping.isBlock();
            String moved = block
                    ? text().substring(entry.entry, lines().end(entry.end))
                            + lines().newline()
                            + " ".repeat(lines().column(first.entry))
                    : text().substring(entry.entry, entry.end) + ", ";
            int front = first.entry;
            apply(block ? blocks().remove(mapping, entry) : new FlowSplices(lines()).remove(mapping, entry));
            apply(new Splice(front, "", moved));
        });
    }

    private void put(List<?> path, Object value) {
        WrittenValue old = meaning().find(path);
        if (old == null) {
            insert(path, value);
        } else if (value instanceof Map<?, ?> map && old.form == WrittenValue.Form.MAPPING) {
            Map<?, ?> before = (Map<?, ?>) meaning().copy(old);
            map.forEach((key, part) -> put(with(path, key), part));
            before.keySet().stream().filter(key -> !map.containsKey(key)).forEach(key -> delete(with(path, key)));
        } else if (value instanceof List<?> list && old.form == WrittenValue.Form.SEQUENCE) {
            putItems(path, old.children().size(), list);
        } else if (old.isCollection() || old.isNull() || !old.text.equals(YamlScalars.text(value)) || isMany(value)) {
            replace(path, value);
        }
    }

    private void putItems(List<?> path, int had, List<?> items) {
        int size = had;
        for (int i = 0; i < items.size(); i++) {
            // Dropping an item from the middle leaves each of the others beside its comment.
            while (size > items.size() && !items.get(i).equals(get(with(path, i)))) {
                delete(with(path, i));
                size--;
            }
            if (i < size) {
                put(with(path, i), items.get(i));
            } else {
                append(path, items.get(i));
            }
        }
        for (; size > items.size(); size--) {
            delete(with(path, size - 1));
        }
    }

    private void insert(List<?> path, Object value) {
        if (!(last(path) instanceof String key)) {
            throw new Uneditable(say("there is no item at {0}", describe(path)));
        }
        WrittenValue parent = meaning().find(parent(path));
        if (parent == null || parent.isNull()) {
            put(parent(path), Map.of(key, value));
        } else {
            extend(parent(path), WrittenValue.Form.MAPPING, key, value);
        }
    }

    private void append(List<?> path, Object item) {
        WrittenValue list = meaning().find(path);
        if (list == null || list.isNull()) {
            put(path, List.of(item));
        } else {
            extend(path, WrittenValue.Form.SEQUENCE, null, item);
        }
    }

    private void extend(List<?> path, WrittenValue.Form form, @Nullable String key, Object value) {
        WrittenValue collection = braced(path);
        if (collection.form != form) {
            throw new Uneditable(say(
                    "{0} should be {1}",
                    describe(path), key == null ? say("a list") : say("a set of keys and values")));
        }
        Object whole = key == null ? List.of(value) : Map.of(key, value);
        if (collection.isBlock()) {
            apply(blocks().add(collection, key, value));
        } else if (collection.children().isEmpty() && opensSection(path, collection, whole)) {
            apply(blocks().open(collection, whole));
        } else {
            apply(new FlowSplices(lines()).add(collection, key, value));
        }
    }

    private void replace(List<?> path, Object value) {
        if (path.isEmpty()) {
            throw new Uneditable(say("the file should be a set of keys and values"));
        }
        WrittenValue old = release(path);
        if (old == null) {
            extend(parent(path), WrittenValue.Form.MAPPING, last(path).toString(), value);
        } else if (old.isNull() && opensSection(path, old, value)) {
            apply(blocks().open(old, value));
        } else {
            apply(values().replace(old, value, !own(parent(path)).isBlock()));
        }
    }

    private void delete(List<?> path) {
        if (!has(path)) {
            return;
        }
        List<?> parent = parent(path);
        WrittenValue mapping = braced(parent);
        ResolvedValues meaning = meaning();
        Map<String, WrittenValue> inherited = meaning.inherited(mapping);
        if (inherited.containsKey(last(path))) {
            // A merge cannot leave one key out, so the others are spelt out in its place.
            Map<String, Object> kept = new LinkedHashMap<>();
            inherited.forEach((key, value) -> kept.put(key, meaning.copy(value)));
            kept.keySet().removeIf(key -> key.equals(last(path)) || mapping.child(key) != null);
            kept.forEach((key, value) -> extend(parent, WrittenValue.Form.MAPPING, key, value));
            delete(with(parent, WrittenValue.MERGE));
        }
        WrittenValue entry = release(path);
        if (entry != null) {
            WrittenValue from = own(parent);
            apply(from.isBlock() ? blocks().remove(from, entry) : new FlowSplices(lines()).remove(from, entry));
        }
    }

    /** Makes the value at a path one that is written there and that nothing else refers to. The path must exist. */
    private WrittenValue own(List<?> path) {
        while (true) {
            WrittenValue value =
                    path.isEmpty() ? outline.root() : own(parent(path)).child(last(path));
            ResolvedValues meaning = meaning();
            if (value == null) {
                Object copy = meaning.copy(Objects.requireNonNull(meaning.find(path)));
                extend(parent(path), WrittenValue.Form.MAPPING, last(path).toString(), copy);
            } else if (value.form == WrittenValue.Form.ALIAS) {
                boolean mapping = meaning.target(value).form == WrittenValue.Form.MAPPING;
                String local = mapping ? "{<<: *" + value.text + "}" : YamlScalars.inline(meaning.copy(value), true);
                apply(values().rewrite(value, local));
            } else if (!handOver(value)) {
                return value;
            }
        }
    }

    /** Like {@link #own}, and ready to gain or lose an entry. */
    private WrittenValue braced(List<?> path) {
        WrittenValue value = own(path);
        if (value.bare) {
            apply(Splice.of(text(), value.start, value.end, "{" + text().substring(value.start, value.end) + "}"));
            return own(path);
        }
        return value;
    }

    /** The entry written at a path, with no anchor left in it that others need; null if it is only inherited. */
    private @Nullable WrittenValue release(List<?> path) {
        while (true) {
            WrittenValue entry = own(parent(path)).child(last(path));
            List<WrittenValue> inside = new ArrayList<>();
            if (entry != null) {
                entry.visit(inside::add);
            }
            if (inside.stream().noneMatch(this::handOver)) {
                return entry;
            }
        }
    }

    /** Moves a value's anchor, with a copy of the value, to its first alias. False if it has none. */
    private boolean handOver(WrittenValue value) {
        WrittenValue user = value.anchor == null ? null : meaning().firstUser(value);
        if (user == null) {
            return false;
        }
        String anchor = "&" + value.anchor;
        int at = text().indexOf(anchor, value.start);
        apply(values().rewrite(user, anchor + " " + YamlScalars.inline(meaning().copy(value), true)));
        int after = at + anchor.length();
        boolean spaced = lines().is(at - 1, ' ') && lines().endsLine(after);
        apply(spaced ? Splice.of(text(), at - 1, after, "") : Splice.of(text(), at, lines().skipSpaces(after), ""));
        return true;
    }

    private boolean opensSection(List<?> path, WrittenValue empty, Object value) {
        return path.size() == 1 && outline.root().isBlock() && empty.anchor == null && BlockSplices.isSection(value);
    }

    private void atomically(Runnable edit) {
        String before = text();
        int count = made.size();
        try {
            edit.run();
        } catch (Uneditable e) {
            outline = new Outline(before);
            made.subList(count, made.size()).clear();
            throw e;
        }
    }

    private void apply(Splice splice) {
        outline.apply(splice);
        made.add(splice);
    }

    private ResolvedValues meaning() {
        return new ResolvedValues(outline.root());
    }

    private TextLines lines() {
        return new TextLines(text());
    }

    private BlockSplices blocks() {
        return new BlockSplices(lines(), outline.root());
    }

    private ValueSplices values() {
        return new ValueSplices(lines(), outline.root());
    }

    private static boolean isMany(Object value) {
        return value instanceof Map || value instanceof List;
    }

    private static List<?> with(List<?> path, Object step) {
        return Stream.concat(path.stream(), Stream.of(step)).toList();
    }

    private static List<?> parent(List<?> path) {
        return path.subList(0, path.size() - 1);
    }

    private static Object last(List<?> path) {
        return path.get(path.size() - 1);
    }

    private static String describe(List<?> path) {
        return path.isEmpty()
                ? say("the file")
                : path.stream().map(Object::toString).collect(Collectors.joining(".", "\"", "\""));
    }
}
