package liege.engine;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import liege.yaml.Node;
import liege.yaml.YamlFile;

/** Small random changes to a file, most of which leave it well enough formed to get past its parser. */
record Slips(Random random) {
    private static final Pattern TOKEN = Pattern.compile("\"[^\"\n]*\"|\\w+|[=!<>+/-]=|//|\\S");
    private static final List<String> NUMBERS = List.of(
            "0", "-1", "1", "2", "31", "32", "-2", "999", "10000", "65536", "1000000", "2147483647", "-2147483648");
    private static final List<String> WORDS = List.of(
            "None",
            "[]",
            "[[]]",
            "[None]",
            "True",
            "\"\"",
            "\"{\"",
            "\"{None}\"",
            "()",
            "é",
            "😀",
            "\t",
            "\\",
            "\n",
            ",",
            ".",
            "1e99",
            "NaN",
            "0,0",
            "1e9,-1e9",
            "NaN,0",
            "p0",
            "p99999999999",
            "p1,p1",
            "p1,",
            "+2147483647",
            "=-2147483648",
            "0d0",
            "99999d99999",
            "1d6+2147483647",
            "my.hand",
            "red.out",
            "{0}",
            "%s",
            "$1",
            "\u202e",
            "\ud800");
    private static final List<String> VALUES = List.of(
            "null",
            "true",
            "\"\"",
            "\"x\"",
            "[]",
            "{}",
            "[null]",
            "[[]]",
            "[0, 0]",
            "[-1]",
            "[0, 0, 0, 0]",
            "[1000000, 1000000]",
            "{\"x\": null}",
            "0.001",
            "1e99",
            "99999999999");

    <T> T any(List<T> all) {
        return all.get(random.nextInt(all.size()));
    }

    private String junk(List<String> others) {
        return any(random.nextBoolean() ? NUMBERS : others);
    }

    /** Changes a word into another of the text, most often one of its own sort, or into junk; or moves a line. */
    String inWords(String text) {
        List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
        if (tokens.isEmpty()) {
            return junk(WORDS);
        } else if (random.nextInt(4) == 0) {
            List<String> lines = new ArrayList<>(text.lines().toList());
            int at = random.nextInt(lines.size());
            String other =
                    lines.get(at).replaceAll("\\S.*", "") + any(lines).strip().replaceAll(":$", ": pass");
            lines.set(at, any(List.of(other, other + "\n" + lines.get(at), "")));
            return String.join("\n", lines);
        }
        int at = random.nextInt(tokens.size());
        MatchResult token = tokens.get(at);
        List<String> alike = tokens.subList(Math.max(0, at - 150), Math.min(tokens.size(), at + 150)).stream()
                .map(MatchResult::group)
                .filter(other -> Character.getType(other.charAt(0))
                        == Character.getType(token.group().charAt(0)))
                .toList();
        return text.substring(0, token.start())
                + (random.nextInt(3) == 0 ? junk(WORDS) : any(alike))
                + text.substring(token.end());
    }

    String inAction(String action) {
        List<String> words = new ArrayList<>(List.of(action.split(" ", -1)));
        int at = random.nextInt(words.size());
        words.set(at, any(List.of(junk(WORDS), junk(WORDS), any(words), "", words.get(at) + " " + junk(WORDS))));
        return String.join(" ", words);
    }

    /** Changes a key or a value into another of the file, or into junk. */
    String inYaml(String text) {
        List<Node> nodes = new ArrayList<>();
        collect(YamlFile.parse("", text).root(), nodes);
        Node node = any(nodes);
        Node other = any(nodes);
        boolean number = node instanceof Node.Scalar scalar && scalar.text().matches("-?\\d+");
        String put = number && random.nextInt(4) > 0
                ? any(NUMBERS)
                : random.nextBoolean() ? junk(VALUES) : text.substring(other.start(), other.end());
        return text.substring(0, node.start()) + put + text.substring(node.end());
    }

    private static void collect(Node node, List<Node> into) {
        into.add(node);
        if (node instanceof Node.Sequence list) {
            list.items().forEach(item -> collect(item, into));
        } else if (node instanceof Node.Mapping mapping) {
            mapping.entries()
                    .forEach(entry -> List.of(entry.key(), entry.value()).forEach(part -> collect(part, into)));
        }
    }

    /** Goes down at random, so that small sections are reached as often as large ones, and changes or removes a value. */
    void inJson(JsonNode parent, ObjectMapper json) throws IOException {
        if (parent.isEmpty()) {
            return;
        }
        int at = random.nextInt(parent.size());
        List<JsonNode> values = parent.valueStream().toList();
        if (!values.get(at).isEmpty() && random.nextInt(6) > 0) {
            inJson(values.get(at), json);
            return;
        }
        JsonNode put = random.nextInt(4) == 0
                ? any(values).deepCopy()
                : json.readTree(values.get(at).isNumber() ? any(NUMBERS) : junk(VALUES));
        boolean removes = random.nextInt(6) == 0;
        if (parent instanceof ArrayNode list) {
            list.remove(at);
            if (!removes) {
                list.insert(at, put);
            }
        } else if (parent instanceof ObjectNode fields) {
            String key = fields.propertyStream().map(Map.Entry::getKey).toList().get(at);
            fields.remove(key);
            if (!removes) {
                fields.set(key, put);
            }
        }
    }
}
