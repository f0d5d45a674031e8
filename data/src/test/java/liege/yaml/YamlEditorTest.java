package liege.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class YamlEditorTest {
    private static String edited(String text, Consumer<YamlEditor> edit) {
        YamlEditor editor = new YamlEditor(text);
        edit.accept(editor);
        return editor.text();
    }

    private static String set(String text, String path, Object value) {
        return edited(text, editor -> editor.set(List.of(path.split("\\.")), value));
    }

    private static String remove(String text, Object... path) {
        return edited(text, editor -> editor.remove(List.of(path)));
    }

    @Test
    void changingAValueKeepsItsQuotesAndItsCommentInPlace() {
        assertThat(set("a: 'x'     # why\nb: \"y\"\n", "a", "it's")).isEqualTo("a: 'it''s'  # why\nb: \"y\"\n");
        assertThat(set("a: 1000   # why\n", "a", 5)).isEqualTo("a: 5      # why\n");
        assertThat(set("b: \"y\"\n", "b", "z")).isEqualTo("b: \"z\"\n");
    }

    @Test
    void aPairWithoutBracesInAListIsEditedAndGetsThemOnlyWhenItMust() {
        String text = "e: [draw: 1, when: {then: [score: 2]}]  # why\nf: 1\n";

        assertThat(set(text, "f", 2)).isEqualTo(text.replace("f: 1", "f: 2"));
        assertThat(edited(text, editor -> editor.set(List.of("e", 1, "when", "then", 0, "score"), 3)))
                .isEqualTo(text.replace('2', '3'));
        assertThat(edited(text, editor -> editor.set(List.of("e", 0), Map.of("roll", 4))))
                .startsWith("e: [{roll: 4}, when: {");
        assertThat(edited(text, editor -> editor.set(List.of("e", 0), "rest"))).startsWith("e: [rest, when: {");
        assertThat(edited(text, editor -> editor.add(List.of("e"), "rest"))).contains("2]}, rest]  # why");
        assertThat(remove(text, "e", 0)).startsWith("e: [when: {");
        assertThat(remove(text, "e", 1)).startsWith("e: [draw: 1]  # why");
        assertThat(remove(text, "e", 0, "draw")).startsWith("e: [{}, when: {");
    }

    @Test
    void aLongMappingTakesALineForEachEntryAtAnyDepth() {
        Map<String, String> many = new TreeMap<>();
        IntStream.range(10, 30).forEach(n -> many.put("k" + n, "v"));

        assertThat(set("a: 1\n", "b.c", many)).startsWith("a: 1\n\nb:\n  c:\n    k10: v\n    k11: v\n");
        assertThat(set("b:\n  d: 1\n", "b.c", many)).startsWith("b:\n  d: 1\n  c:\n    k10: v\n");
        assertThat(set("a: 1\n", "b", List.of(many))).startsWith("a: 1\n\nb:\n  - k10: v\n    k11: v\n");
    }

    @Test
    void aNewEntryLinesUpWithItsNeighboursAndUsesTheFilesLineEnds() {
        assertThat(set("t:\r\n  field: {n: 1}\r\n  lake:  {n: 2} # wet\r\n\r\nu: 1", "t.bog.n", 3))
                .isEqualTo("t:\r\n  field: {n: 1}\r\n  lake:  {n: 2} # wet\r\n  bog:   {n: 3}\r\n\r\nu: 1");
    }

    @Test
    void aNewEntryAmongIndentedOnesIsIndentedToo() {
        assertThat(set("t:\n    a:\n        n: 1\n", "t.b.n", 2))
                .isEqualTo("t:\n    a:\n        n: 1\n    b:\n        n: 2\n");
        assertThat(edited("t:\n- n: 1\n  m: 2\n", editor -> editor.add(List.of("t"), Map.of("n", 3))))
                .isEqualTo("t:\n- n: 1\n  m: 2\n- n: 3\n");
    }

    @Test
    void aNewSectionGetsALineForEachEntryAndLeavesWithoutTrace() {
        String with = set("name: Map\n", "spaces.a1.terrain", "lake");
        assertThat(with).isEqualTo("name: Map\n\nspaces:\n  a1: {terrain: lake}\n");
        assertThat(remove(with, "spaces")).isEqualTo("name: Map\n");
        assertThat(set("spaces: {} # none\n", "spaces.a1.n", 1)).isEqualTo("spaces: # none\n  a1: {n: 1}\n");
        assertThat(set("# only a note", "name", "Map")).isEqualTo("# only a note\nname: Map\n");
    }

    @Test
    void removingAnEntryKeepsTheCommentsAroundIt() {
        assertThat(remove("s:\n  # west\n  a: 1 # its own\n  # east\n  b: 2\n", "s", "a"))
                .isEqualTo("s:\n  # west\n  # east\n  b: 2\n");
        assertThat(remove("s: # all\n  # west\n  a: 1\nt: 2\n", "s", "a")).isEqualTo("s: {} # all\n  # west\nt: 2\n");
    }

    @Test
    void listsInBracketsKeepTheirShape() {
        String tall = "l: [\n  a, # first\n  b  # second\n]\n";
        assertThat(edited(tall, editor -> editor.add(List.of("l"), "c")))
                .isEqualTo("l: [\n  a, # first\n  b,  # second\n  c\n]\n");
        assertThat(remove(tall, "l", 1)).isEqualTo("l: [\n  a # first\n]\n");
        assertThat(remove("l: [a, b, c]", "l", 1)).isEqualTo("l: [a, c]");
        assertThat(remove("m: { a: 1, b: 2 }", "m", "b")).isEqualTo("m: { a: 1 }");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "no",
                "On",
                "null",
                "~",
                "010",
                "1.10",
                "1e3",
                "1808-05-02",
                "12:30",
                "#fff",
                "a: b",
                "*x",
                " a",
                ""
            })
    void textThatYamlWouldMisreadIsQuoted(String text) {
        assertThat(set("a: x\n", "a", text)).isEqualTo("a: \"" + text + "\"\n");
    }

    @Test
    void ordinaryTextIsQuotedOnlyWhereItMustBe() {
        assertThat(set("a: x", "a", "Alcántara, 2nd bridge")).isEqualTo("a: Alcántara, 2nd bridge");
        assertThat(set("a: {b: x}", "a.b", "one, two")).isEqualTo("a: {b: \"one, two\"}");
        assertThat(set("v: 1.0.0", "v", "1.0.1")).isEqualTo("v: 1.0.1");
    }

    @Test
    void foldedTextStaysFolded() {
        assertThat(set("c: >- # who\n  one\n  two\n\nd: 1\n", "c", "three"))
                .isEqualTo("c: >- # who\n  three\n\nd: 1\n");
    }

    @Test
    void aValueFromAnAliasOrAMergeIsOverriddenLocally() {
        String text = "a: &t {x: 1, y: 2}\nb: *t\nc: {<<: *t}\n";
        assertThat(set(text, "b.x", 5)).isEqualTo(text.replace("b: *t", "b: {<<: *t, x: 5}"));
        assertThat(set(text, "c.x", 5)).isEqualTo(text.replace("{<<: *t}", "{<<: *t, x: 5}"));
        assertThat(remove(text, "c", "x")).isEqualTo(text.replace("{<<: *t}", "{y: 2}"));
    }

    @Test
    void editingOrRemovingAnAnchorsOwnEntryLeavesItsUsersAsTheyWere() {
        String text = "a: &t {x: 1}\nb: *t\nc: *t\n";
        assertThat(set(text, "a.x", 5)).isEqualTo("a: {x: 5}\nb: &t {x: 1}\nc: *t\n");
        assertThat(remove(text, "a")).isEqualTo("b: &t {x: 1}\nc: *t\n");
    }

    @Test
    void settingWhatIsAlreadyThereChangesNothing() {
        YamlEditor editor = new YamlEditor("a: &t {at: [1,   2], n: 'x'}\nb: *t\n");
        editor.set(List.of("b"), Map.of("at", List.of(1.0, 2), "n", "x"));
        assertThat(editor.takeSplices()).isEmpty();
    }

    @Test
    void anEditThatCannotBeMadeSaysWhyAndChangesNothing() {
        YamlEditor editor = new YamlEditor("a: &t text\nb: *t\n");
        assertThatThrownBy(() -> editor.set(List.of("a", "x"), 1))
                .isInstanceOf(Uneditable.class)
                .hasMessage("\"a\" should be a set of keys and values");
        assertThat(editor.text()).isEqualTo("a: &t text\nb: *t\n");
        assertThat(editor.takeSplices()).isEmpty();
        assertThatThrownBy(() -> new YamlEditor("a: 1\nb: [\n}")).hasMessage("the YAML is broken at line 3");
        assertThatThrownBy(() -> new YamlEditor("a: 1\n? [b]\n: 2")).hasMessageContaining("line 2");
        assertThatThrownBy(() -> set("a: &t {b: *t}", "a.c", 1)).hasMessageContaining("circle");
    }

    @Test
    void aLongKeyAfterAQuestionMarkIsChangedAndRemovedLikeAnother() {
        YamlEditor yaml = new YamlEditor("? A long\n  text\n: Un texto\n? Last\n: Fin\n");
        yaml.set(List.of("A long text"), "Otro");
        yaml.set(List.of("New"), "Nuevo");
        assertThat(yaml.text()).isEqualTo("? A long\n  text\n: Otro\n? Last\n: Fin\nNew: Nuevo\n");
        yaml.remove(List.of("Last"));
        yaml.remove(List.of("A long text"));
        assertThat(yaml.text()).isEqualTo("New: Nuevo\n");
    }
}
