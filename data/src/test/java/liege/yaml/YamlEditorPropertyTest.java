package liege.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.yaml.snakeyaml.Yaml;

/** Random edits, judged by SnakeYAML's own reading of the result. */
class YamlEditorPropertyTest {
    private static final List<String> TEXTS = List.of(
            """
            # A map 🏰 with everything in it
            name: 'The field'   # quoted
            credits: >-
              Folded over
              two lines.

            notes: | # literal
              one
                two
            empty:
            none: {}
            town: &town {size: 3, at: [1, 2], tags: &tags [old, walled]}
            city: &city   # merges the town
              <<: *town
              size: &big 9

            spaces:
              # west
              a:     *town
              bb:    {<<: *city, name: "Bé 🙂"}   # override
              ccc:
                <<: [*city, {port: true}]
                tags: *tags
                size: *big
              d: {fort: , gate}
            roads:
            - {between: [a, bb]}
            - between:
                - a
                - ccc   # far
              # paved
              kind: road
            -
              - - 1
                - 2
              -
            tall: [
              one,   # first
              {two: 2},
              three
            ]
            trailing: {
              a: 1,
              b: 2,
            }
            leading: [ x
              , y
              , z ]
            long: a plain text
              on two lines
            last: end
            """,
            "---\n{\"a\": {\"b\": [1, 2, {\"c\":\"d\"}]},\n \"e\": []}\n",
            "  a:\n      b: &x\n        - 1\n  c: *x\n...\n",
            "# nothing yet\n");
    private static final List<Object> SCALARS = List.of(
            0,
            -7,
            2.5,
            true,
            "word",
            "no",
            "010",
            "a, b",
            "x: y",
            "#f00",
            "it's \"so\"",
            "two\nlines",
            "",
            " pad ",
            "ñ🙂",
            "- dash",
            "[x]",
            "tab\t",
            "\u0007\u2028",
            "back\\slash",
            "what?",
            "long words ".repeat(20) + "end");
    private static final List<String> KEYS = List.of("a", "size", "at", "new key", "10", "on", "tags");

    @Property(tries = 600, seed = "1808")
    void eachEditMeansWhatItShouldAndUndoingThemAllRestoresTheText(@ForAll long seed) {
        Random random = new Random(seed);
        String original = pick(TEXTS, random).replace("\n", pick(List.of("\n", "\r\n"), random));
        original = random.nextInt(4) == 0 ? original.stripTrailing() : original;
        YamlEditor editor = new YamlEditor(original);
        Object expected = read(original);
        for (int i = 0; i < 12; i++) {
            String before = editor.text();
            String edit;
            try {
                edit = edit(editor, expected, random);
            } catch (Uneditable e) {
                throw new AssertionError("refused an edit of\n" + before, e);
            }
            String story = edit + " on\n" + before + "\ngave\n" + editor.text();
            assertThat(read(editor.text())).as(() -> story).isEqualTo(expected);
            assertThat(editor.get(List.of())).as(() -> story).isEqualTo(new YamlEditor(editor.text()).get(List.of()));
        }
        String text = editor.text();
        if (original.contains("\r\n")) {
            assertThat(text.replace("\r\n", "")).doesNotContain("\r");
        }
        List<Splice> splices = new ArrayList<>(editor.takeSplices());
        Collections.reverse(splices);
        for (Splice splice : splices) {
            text = splice.inverse().applyTo(text);
        }
        assertThat(text).isEqualTo(original);
    }

    @Property(tries = 150, seed = "1812")
    void parsingOnlyTheEditedEntriesFindsWhatParsingAllWould(@ForAll long seed) {
        Random random = new Random(seed);
        YamlEditor editor = new YamlEditor(TEXTS.get(0));
        Outline outline = new Outline(TEXTS.get(0));
        Deque<Splice> undo = new ArrayDeque<>();
        Object expected = read(editor.text());
        for (int i = 0; i < 10; i++) {
            edit(editor, expected, random);
            for (Splice splice : editor.takeSplices()) {
                outline.apply(splice);
                undo.push(splice.inverse());
            }
            assertThat(positions(outline)).as(outline::text).isEqualTo(positions(new Outline(editor.text())));
        }
        for (Splice splice : undo) {
            outline.apply(splice);
            assertThat(positions(outline)).as(outline::text).isEqualTo(positions(new Outline(outline.text())));
        }
    }

    private static List<String> positions(Outline outline) {
        List<String> positions = new ArrayList<>();
        outline.root()
                .children()
                .forEach(top -> top.visit(
                        value -> positions.add(value.key + List.of(value.entry, value.lead, value.start, value.end))));
        return positions;
    }

    /** Makes one edit both to the text and to the plain maps and lists that it should then read as. */
    @SuppressWarnings("unchecked")
    private static String edit(YamlEditor editor, Object root, Random random) {
        List<Object> path = new ArrayList<>();
        Object parent = root;
        while (true) {
            Object step = parent instanceof List<?> list
                    ? (Object) random.nextInt(list.size() + 1)
                    : pick(keys((Map<String, ?>) parent, random), random);
            Object child = parent instanceof List<?> list
                    ? ((int) step < list.size() ? list.get((int) step) : null)
                    : ((Map<?, ?>) parent).get(step);
            if ((child instanceof Map || child instanceof List) && random.nextInt(4) > 0) {
                path.add(step);
                parent = child;
                continue;
            }
            Object value = value(random, 2);
            if (parent instanceof List<?> list && step.equals(list.size())) {
                editor.add(path, value);
                ((List<Object>) list).add(value);
                return "add " + path + " " + value;
            }
            path.add(step);
            if (random.nextInt(3) == 0) {
                editor.remove(path);
                if (parent instanceof List<?> list) {
                    list.remove((int) step);
                } else {
                    ((Map<?, ?>) parent).remove(step);
                }
                return "remove " + path;
            }
            editor.set(path, value);
            if (parent instanceof List<?> list) {
                ((List<Object>) list).set((int) step, value);
            } else {
                ((Map<Object, Object>) parent).put(step, value);
            }
            return "set " + path + " " + value;
        }
    }

    private static List<String> keys(Map<String, ?> map, Random random) {
        return map.isEmpty() || random.nextInt(5) == 0 ? KEYS : List.copyOf(map.keySet());
    }

    private static Object value(Random random, int depth) {
        int form = depth == 0 ? 2 : random.nextInt(5);
        Map<String, Object> parts = new LinkedHashMap<>();
        for (int i = form < 2 ? random.nextInt(3) : 0; i > 0; i--) {
            parts.put(pick(KEYS, random), value(random, depth - 1));
        }
        return form == 0 ? parts : form == 1 ? new ArrayList<>(parts.values()) : pick(SCALARS, random);
    }

    private static Object read(String text) {
        Object value = new Yaml().load(text);
        return value == null ? new LinkedHashMap<>() : unshared(value);
    }

    private static Object unshared(Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<Object, Object> copy = new LinkedHashMap<>();
            map.forEach((key, part) -> copy.put(key, unshared(part)));
            return copy;
        }
        return value instanceof List<?> list
                ? list.stream().map(YamlEditorPropertyTest::unshared).collect(Collectors.toCollection(ArrayList::new))
                : value;
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
