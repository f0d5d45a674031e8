package liege.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.model.Source;
import liege.yaml.Node.Mapping;
import liege.yaml.Node.Scalar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YamlFileTest {
    private static Mapping root(String text) {
        YamlFile file = YamlFile.parse("x.yaml", text);
        assertThat(file.problems()).isEmpty();
        return (Mapping) file.root();
    }

    private static String cut(String text, Node node) {
        return text.substring(node.start(), node.end());
    }

    @Test
    void spansAreStringOffsetsAlsoAfterWideCharacters() {
        String text =
                "a: 😀😀 # 🎲\r\nb: {c: 'x''y'}  # note\r\nd:\r\n  - 1\r\n  - 2\r\n\r\n# end\r\ne: >\r\n  long\r\n\r\nf:\r\n";
        Mapping root = root(text);
        assertThat(root.entries())
                .map(entry -> cut(text, entry.value()))
                .containsExactly("😀😀", "{c: 'x''y'}", "- 1\r\n  - 2", ">\r\n  long", "");
        Scalar quoted =
                (Scalar) ((Mapping) root.get("b").orElseThrow()).get("c").orElseThrow();
        assertThat(quoted)
                .extracting(Scalar::text, Scalar::style, Scalar::source)
                .containsExactly("x'y", Node.Style.SINGLE_QUOTED, new Source("x.yaml", 2, 8));
    }

    @Test
    void aWideCharacterIsReadWhereverItFalls() {
        for (int padding = 1015; padding < 1030; padding++) {
            String text = "a: " + "x".repeat(padding) + "😀\nb: end";
            assertThat(cut(text, root(text).get("b").orElseThrow())).isEqualTo("end");
        }
    }

    @Test
    void nodesTellWhetherTheyCameThroughAnAliasOrAMerge() {
        String text = "a: &foot {x: 1, y: 2}\nb: *foot\nc: {y: 3, <<: *foot}";
        Mapping root = root(text);
        assertThat(root.entries())
                .map(entry ->
                        cut(text, entry.value()) + " " + entry.value().span().anchor() + " "
                                + entry.value().span().alias())
                .containsExactly("{x: 1, y: 2} foot false", "*foot null true", "{y: 3, <<: *foot} null false");
        assertThat(((Mapping) root.get("c").orElseThrow()).entries())
                .map(entry -> entry.key().text() + cut(text, entry.value()) + entry.merged())
                .containsExactly("y3false", "x1true");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a:\\n\\tb: 1                | 2:1 | use spaces
            a: One: two                 | 1:7 | holds a colon
            a: 1\\n  b: 2               | 2:4 | indented too far
            a:\\n    b: 1\\n  c: 2      | 3:3 | does not line up
            a: 1\\nb 2\\nc: 3           | 2:1 | a colon is missing
            a: {b: 1\\nc: 2             | 1:4 | this { is not closed
            a: [1, 2}                   | 1:9 | a comma or ] is missing
            a: "art\\\\map.png"         | 1:9 | backslash
            a: "\\\\UFFFFFFFF"          | 1:1 | backslash
            a:\\2401\\nb: 2            | 1:3 | no-break space
            a: @home                    | 1:4 | needs quotation marks
            a: *star                   | 1:4 | starts with *
            a: &x [*x]                  | 1:8 | no anchor
            a: !!java.io.File x         | 1:4 | tags are not used
            a: 1\\n---\\nb: 2           | 2:1 | second document
            a: x\\1y                    | 1:5 | U+0001
            a: 1\\n<<<<<<< HEAD\\nb: 2  | 2:1 | unfinished merge
            """)
    void brokenYamlIsExplainedAtThePlaceToMend(String text, String place, String words) {
        YamlFile file = YamlFile.parse("x.yaml", text.translateEscapes());
        assertThat(file.broken()).isTrue();
        assertThat(file.problems())
                .singleElement()
                .asString()
                .startsWith("x.yaml:" + place + ": error")
                .contains(words);
    }

    @Test
    void aFenceCopiedFromAWebPageIsNamed() {
        assertThat(YamlFile.parse("x.yaml", "```yaml\na: 1\n```").problems())
                .singleElement()
                .asString()
                .contains("web page");
    }

    @Test
    void aliasesNestingAndLinesAreLimited() {
        String doubling = IntStream.range(0, 40)
                .mapToObj(i -> "a%d: &a%d [*a%d, *a%d]\n".formatted(i + 1, i + 1, i, i))
                .collect(Collectors.joining());
        String deepening = IntStream.range(0, 99)
                .mapToObj(i -> "a%d: &a%d [*a%d]\n".formatted(i + 1, i + 1, i))
                .collect(Collectors.joining());
        for (String text : List.of(
                "a0: &a0 x\n" + doubling, "a0: &a0 x\n" + deepening, "[".repeat(10_000), "a: " + "x".repeat(200_000))) {
            assertThat(YamlFile.parse("x.yaml", text).problems())
                    .singleElement()
                    .asString()
                    .contains("limit");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, true",
        "UTF-8, false",
        "UTF-16LE, true",
        "UTF-16BE, false",
        "UTF-32BE, true",
        "windows-1252, false"
    })
    void textIsWrittenBackAsItWasSaved(String charset, boolean marked) throws IOException {
        byte[] saved = ((marked ? "\uFEFF" : "") + "name: Coruña €\r\n").getBytes(charset);
        TextFile file = TextFile.decode(saved);
        assertThat(file.text()).isEqualTo("name: Coruña €\r\n");
        assertThat(file.encode(file.text())).isEqualTo(saved);
        assertThat(TextFile.decode(file.encode("name: Łódź ñ")).text()).isEqualTo("name: Łódź ñ");
    }
}
