package liege.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class SectionEditorTest {
    private static final List<String> KEYS = List.of("one", "two", "three", "four", "five", "six");
    private static final String TEXT = """
            shared: &far [1, 2]
            pieces:  # all of them
              one: &line {name: Line, power: 3}
              # The users
              two:   {<<: *line, name: Two}   # beside
              three: *line
              four:
                name: >-
                  Long
                  name
                power: 1  # weak

              five: {at: *far}
              six:
            # The end
            other: 1""";

    @Property(tries = 150, seed = "4")
    void theTextMeansWhatOneEditAtATimeWouldGiveAndKeepsItsComments(
            @ForAll @Size(6) List<@IntRange(max = 3) Integer> edits,
            @ForAll boolean windows,
            @ForAll @IntRange(max = 3) int added) {
        String text = windows ? TEXT.replace("\n", "\r\n") : TEXT;
        YamlEditor slow = new YamlEditor(text);
        SectionEditor quick = new SectionEditor(text, "pieces");
        for (int i = 0; i < KEYS.size(); i++) {
            int edit = edits.get(i);
            SectionEditor.Change change = (yaml, entry) -> {
                List<Object> path = List.of(
                        entry.get(0),
                        entry.get(1),
                        List.of("", "name", "name", "at").get(edit));
                if (edit == 1) {
                    yaml.remove(path);
                } else if (edit > 1) {
                    yaml.set(path, edit == 2 ? "New, name" : List.of(1, 5));
                }
            };
            change.make(slow, List.of("pieces", KEYS.get(i)));
            quick.change(KEYS.get(i), change);
        }
        for (int i = 0; i < added; i++) {
            slow.set(List.of("pieces", "new-" + i), Map.of("power", i));
            quick.add("new-" + i, Map.of("power", i));
        }
        String edited = quick.text();
        assertThat(new YamlEditor(edited).get(List.of())).isEqualTo(slow.get(List.of()));
        assertThat(edited).contains("# all of them", "# The users", "# beside", "# weak", "# The end");
        assertThat(edited.replace(windows ? "\r\n" : "\n", "")).doesNotContain("\n", "\r");
    }
}
