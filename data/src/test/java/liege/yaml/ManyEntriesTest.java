package liege.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManyEntriesTest {
    private static final String MAP =
            """
            spaces:
              # the first ones
              a: {at: [1, 1]}   # stays
              b: &base {at: [2, 2], vp: true}
              c: {<<: *base, name: C}
              d:
                name: |-
                  Dee
                at: [4, 4]
              e: {at: [5, 5], vp: false}
              f:
              g: {at: [7, 7]}
              h: {at: [8, 8]}
              i: {at: [9, 9]}
              j: {at: [9, 9]}
            ways:
            """ + "- {between: [a, b]}\n- between: [b, c]\n  kind: river # wet\n".repeat(6) + "size: 1";

    private static final List<String> KEYS =
            List.of("j", "a", "e", "f", "g", "h", "i", "d", "b", "c", "k", "l", "m", "n");

    private static void sameAsOneByOne(
            String text, String section, List<?> steps, BiConsumer<YamlEditor, Object> edit) {
        YamlEditor singly = new YamlEditor(text);
        steps.forEach(step -> edit.accept(singly, step));
        YamlEditor together = new YamlEditor(text);
        together.each(section, steps, edit);
        assertThat(together.text()).isEqualTo(singly.text());
        assertThat(together.get(List.of())).isEqualTo(singly.get(List.of()));
        List<Splice> splices = together.takeSplices();
        assertThat(splices.size()).isLessThan(singly.takeSplices().size());
        String undone = together.text();
        for (int i = splices.size() - 1; i >= 0; i--) {
            undone = splices.get(i).inverse().applyTo(undone);
        }
        assertThat(undone).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void onePassWritesWhatSingleEditsWouldAndCanBeUndone(String newline) {
        String text = MAP.replace("\n", newline);
        sameAsOneByOne(text, "spaces", KEYS, (yaml, id) -> yaml.set(List.of("spaces", id, "vp"), "maybe"));
        sameAsOneByOne(text, "spaces", KEYS.subList(0, 9), (yaml, id) -> yaml.remove(List.of("spaces", id)));
        List<Integer> ways = List.of(11, 10, 8, 7, 5, 3, 2, 1, 0);
        sameAsOneByOne(text, "ways", ways, (yaml, at) -> yaml.set(List.of("ways", at, "kind"), "road"));
        sameAsOneByOne(text, "ways", ways, (yaml, at) -> yaml.remove(List.of("ways", at)));
    }

    @Test
    void manyEntriesMakeTheirSection() {
        YamlEditor yaml = new YamlEditor("name: M\n");
        yaml.each("spaces", KEYS, (part, id) -> part.set(List.of("spaces", id, "vp"), true));
        yaml.addAll(List.of("ways"), List.of(Map.of("to", "a"), Map.of("to", "b"), Map.of("to", "c")));
        assertThat(yaml.text())
                .startsWith("name: M\n\nspaces:\n  j: {vp: true}\n  a: {vp: true}\n")
                .endsWith("  n: {vp: true}\n\nways:\n  - {to: a}\n  - {to: b}\n  - {to: c}\n");
    }

    @Test
    void anEntryMovesToTheFrontWithItsComment() {
        YamlEditor yaml = new YamlEditor("t:\n  a: 1\n  b: {x: 2} # two\nu: {a: 1, b: 2}\n");
        yaml.toFront(List.of("t", "b"));
        yaml.toFront(List.of("u", "b"));
        assertThat(yaml.text()).isEqualTo("t:\n  b: {x: 2} # two\n  a: 1\nu: {b: 2, a: 1}\n");
    }
}
