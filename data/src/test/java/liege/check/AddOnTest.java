package liege.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import liege.model.Face;
import liege.model.Module;
import liege.model.Point;
import liege.model.Problem;
import liege.model.RulesFile;
import liege.model.Space;
import liege.model.Value;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddOnTest {
    @TempDir
    Path folder;

    private Path addOn(String base, Sketch sketch) throws IOException {
        Sketch.whole()
                .replace("module.yaml", "id: test", "id: test\nversion: 1.4.2")
                .with("art/flag.svg", "<svg/>")
                .writeTo(folder.resolve("test"));
        return sketch.with("module.yaml", "format: 1\nid: more\nbase: " + base + "\npacks: {turns: {limit: 5}}\n")
                .writeTo(folder.resolve("more"));
    }

    private static Sketch changes() {
        return new Sketch()
                .with("maps/iberia.yaml", """
                        spaces:
                          madrid: {name: Madrid}
                          toledo: {at: [300, 150], terrain: forest}
                        connections:
                          - {between: [madrid, toledo]}
                          - {between: [elvas, badajoz], kind: road}
                        boxes: {reserve: {name: Depot}}
                        """)
                .with("pieces/army.yaml", "pieces: {division: {count: 5, art: art/flag.svg}}")
                .with("rules/main.rules", "# ours\n");
    }

    private static List<String> problems(Path module) throws IOException {
        return ModuleReader.read(ModuleFiles.open(module)).problems().stream()
                .map(Problem::toString)
                .toList();
    }

    @Test
    void anAddOnAddsToItsBaseAndLaysOverIt() throws IOException {
        Reading reading = ModuleReader.read(ModuleFiles.open(addOn("{id: test, version: 1}", changes())));
        Module module = reading.module();
        assertThat(reading.problems()).isEmpty();
        assertThat(module.id()).isEqualTo("more");
        assertThat(module.spaces()).map(Space::name).containsExactly("Badajoz", "elvas", "Madrid", "toledo");
        assertThat(Sketch.space(module, "madrid").at()).isEqualTo(new Point(300, 50));
        assertThat(module.maps().get(0).connections())
                .map(way -> way.to() + " " + way.kind())
                .containsExactly("madrid road", "toledo road", "badajoz road");
        assertThat(module.kinds().get(0).count()).isEqualTo(5);
        assertThat(module.kinds().get(0).faces()).map(Face::art).containsOnly("base/art/flag.svg");
        assertThat(module.packs().get(0).settings().entries())
                .map(entry -> ((Value.Scalar) entry.value()).text())
                .containsExactly("red", "5");
        assertThat(module.rules()).containsExactly(new RulesFile("rules/main.rules", "# ours\n"));
    }

    @Test
    void aCopyOfItsFilesReadsTheSameWithoutTheBase() throws IOException {
        addOn("{id: test}", changes());
        Path top = new Sketch()
                .with("module.yaml", "format: 1\nid: top\nbase: {id: more, path: ../../more}")
                .writeTo(folder.resolve("mods/top"));
        ModuleFiles files = ModuleFiles.open(top);
        Map<String, byte[]> copy = new HashMap<>();
        for (String path : files.paths()) {
            copy.put(path, files.read(path));
        }
        Reading reading = ModuleReader.read(files);
        assertThat(reading.problems()).isEmpty();
        assertThat(reading.module().spaces()).hasSize(4);
        assertThat(ModuleReader.read(ModuleFiles.of(copy))).isEqualTo(reading);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {id: gone}                 | put its folder beside this add-on's
            {id: gone, path: ../test}  | test is the module "test"
            {id: test, path: ..}       | there is no module at ..
            {id: test, path: /test}    | its path must start from this add-on's folder
            {id: more}                 | name each other as their base
            {id: test, version: 2}     | fits version 2 of its base, which is version 1.4.2
            test                       | "base" must be
            """)
    void aBaseThatDoesNotFitGivesOneError(String base, String message) throws IOException {
        assertThat(problems(addOn(base, changes())))
                .singleElement()
                .asString()
                .startsWith("module.yaml:3:")
                .contains(message);
    }

    @Test
    void aBrokenManifestDoesNotMakeAllOfTheBaseUnknown() throws IOException {
        assertThat(problems(addOn("{id: test", changes())))
                .singleElement()
                .asString()
                .startsWith("module.yaml:3:");
    }

    @ParameterizedTest
    @CsvSource({
        "1, 1.9.3, true",
        "1, 2.0, false",
        "1.2, 1.20.0, false",
        "1.2..1.10, 1.10.7, true",
        "1.2.., 3, true",
        "1.2.., 1.1.9, false",
        "1.0.0, 1-beta, true"
    })
    void aVersionRangeTakesInAllThatStartWithItsEnds(String range, String version, boolean fits) {
        assertThat(new VersionRange(range).contains(version)).isEqualTo(fits);
    }
}
