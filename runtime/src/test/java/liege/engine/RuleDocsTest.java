package liege.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.Set;
import liege.Games;
import org.junit.jupiter.api.Test;

class RuleDocsTest {
    @Test
    void everyBuiltinIsInTheManual() throws IOException {
        String manual = Files.readString(Games.ROOT.resolve("docs/rules.md"));
        Set<String> names = ModuleVocabulary.of(
                        new ModuleIndex(Games.sample("stratego").module()), Map.of())
                .builtinNames();
        assertThat(names)
                .hasSizeGreaterThan(50)
                .filteredOn(name -> !manual.contains(name.startsWith(".") ? name + "`" : "`" + name + "("))
                .isEmpty();
    }

    /** With {@code -Drewrite=true} this writes the page anew. */
    @Test
    void thePackReferenceHasEveryPack() throws IOException {
        String page = new PackReferencePage().page();
        if (Boolean.getBoolean("rewrite")) {
            Files.writeString(Games.ROOT.resolve("docs/pack-reference.md"), page);
        }
        assertThat(Rules.packs()).allMatch(pack -> page.contains("\n## " + pack + "\n"));
    }
}
