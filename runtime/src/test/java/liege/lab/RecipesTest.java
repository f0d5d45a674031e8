package liege.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.Games;
import liege.check.Examples;
import liege.check.ModuleReader;
import liege.load.Loaded;
import liege.model.Example;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Takes each recipe from the manual's page, lays it over one small module, and plays the example of the same name. */
class RecipesTest {
    private static final Path FOLDER = Games.ROOT.resolve("runtime/src/test/resources/recipes");
    private static final Pattern RECIPE = Pattern.compile("(?ms)^#(?:##)? ([^\\n]+).*?^```yaml\\n(.*?)^```");

    /** The keys at some indent, each with all its lines. */
    private static Map<String, String> parts(String yaml, String indent) {
        Map<String, String> parts = new LinkedHashMap<>();
        Pattern.compile("(?m)^" + indent + "([\\w-]+):.*\\n(?:" + indent + " .*\\n)*")
                .matcher(yaml)
                .results()
                .forEach(part -> parts.put(part.group(1), part.group()));
        return parts;
    }

    private static Loaded load(String start, String recipe) throws IOException {
        Map<String, String> parts = parts(recipe, "");
        Map<String, String> packs = parts(start, "  ");
        packs.putAll(parts(parts.getOrDefault("packs", ""), "  "));
        parts.remove("packs");
        Map<String, String> texts = new HashMap<>();
        if (parts.containsKey("cards")) {
            packs.remove("phases");
            texts.put("decks/orders.yaml", parts.remove("cards"));
        }
        texts.put(
                "module.yaml", Files.readString(FOLDER.resolve("base/module.yaml")) + String.join("", packs.values()));
        parts.forEach((key, text) -> texts.put("rules/" + key + ".yaml", text));
        texts.put("examples/all.yaml", Files.readString(FOLDER.resolve("examples.yaml")));
        Map<String, byte[]> files = new HashMap<>();
        texts.forEach((path, text) -> files.put(path, text.getBytes(StandardCharsets.UTF_8)));
        return Loaded.from(ModuleFiles.open(FOLDER.resolve("base")).with(files));
    }

    @TestFactory
    Stream<DynamicTest> eachRecipeDoesWhatItsHeadingSaysAndWithoutItThatDoesNotHappen() throws IOException {
        Map<String, String> recipes = new LinkedHashMap<>();
        RECIPE.matcher(Files.readString(Games.ROOT.resolve("docs/recipes.md")))
                .results()
                .forEach(found -> recipes.put(found.group(1), found.group(2)));
        String start = String.valueOf(recipes.remove("Recipes"));
        assertThat(recipes).hasSizeGreaterThanOrEqualTo(30);
        ExampleRunner without = new ExampleRunner(Games.rules(load(start, "")));
        Examples read = ModuleReader.examples(load(start, "").files());
        assertThat(read.problems()).isEmpty();
        List<Example> examples = read.examples();
        assertThat(examples).extracting(Example::name).containsExactlyElementsOf(recipes.keySet());
        return examples.stream()
                .map(example -> DynamicTest.dynamicTest(example.name(), () -> {
                    Loaded loaded = load(start, String.valueOf(recipes.get(example.name())));
                    assertThat(loaded.problems()).isEmpty();
                    assertThat(new ExampleRunner(Games.rules(loaded)).run(example))
                            .isEmpty();
                    assertThat(without.run(example)).isNotEmpty();
                }));
    }
}
