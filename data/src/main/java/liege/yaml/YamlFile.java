package liege.yaml;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import liege.model.Problem;
import liege.model.Source;
import org.yaml.snakeyaml.error.YAMLException;

/**
 * One parsed YAML file.
 *
 * @param root an absent scalar if the file is empty or broken
 * @param broken whether the text could not be read at all; a doubled key is a problem but does not break the file
 */
public record YamlFile(String path, String text, Node root, boolean broken, List<Problem> problems) {
    /** Never fails: whatever is wrong is in {@link #problems}. */
    public static YamlFile parse(String path, String text) {
        TextPositions positions = new TextPositions(path, text);
        List<Problem> problems = new ArrayList<>();
        Node nothing = new Node.Scalar("", Node.Style.PLAIN, new Span(Source.of(path), 0, 0, null, false), List.of());
        try {
            Optional<Source> tooLong = positions.lineLongerThan(Limits.LINE);
            if (tooLong.isPresent()) {
                throw new Unreadable(
                        tooLong.get(), say("this line is over the limit of {0} characters; break it up", Limits.LINE));
            }
            Node root = new NodeComposer(text, positions, problems).document().orElse(nothing);
            return new YamlFile(path, text, root, false, List.copyOf(problems));
        } catch (Unreadable e) {
            problems.add(e.problem());
        } catch (YAMLException e) {
            problems.add(new SyntaxWording(text, positions).explain(e));
        } catch (NumberFormatException e) {
            // The parser lets this out for an escape such as \UFFFFFFFF.
            problems.add(Problem.error(Source.of(path), SyntaxWording.backslash()));
        }
        return new YamlFile(path, text, nothing, true, List.copyOf(problems));
    }
}
