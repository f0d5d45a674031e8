package liege.editor.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import liege.check.ModuleReader;
import liege.model.Problem;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;

class DocumentCheckerTest {
    @Test
    void aDamagedPictureIsListedIfTheModuleUsesIt() throws Exception {
        ModuleFiles files = ModuleFiles.of(Map.of(
                "module.yaml",
                "format: 1\nid: game\nseats: [a, b]".getBytes(UTF_8),
                "maps/land.yaml",
                "size: [90, 90]\nimage: art/land.png".getBytes(UTF_8),
                "art/land.png",
                new byte[0],
                "art/draft.png",
                new byte[0]));
        Document document = new Document(files, ModuleReader.read(files));
        CompletableFuture<List<Problem>> listed = new CompletableFuture<>();
        document.onChange(() -> {
            if (!document.problems().isEmpty()) {
                listed.complete(document.problems());
            }
        });
        DocumentChecker checker = new DocumentChecker(document);
        checker.start();
        try {
            assertThat(listed.get(1, TimeUnit.MINUTES))
                    .map(problem -> problem.source().file())
                    .containsExactly("art/land.png");
        } finally {
            checker.stop();
        }
    }
}
