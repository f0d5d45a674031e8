package liege.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import liege.design.UnseenInPlay;
import liege.editor.document.Page;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.engine.View;
import liege.load.Loaded;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class EditorTutorialTest {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @Test
    void aScanAndAWorkbookBecomeARefereedGameAndItsKitWithoutATextPage(@TempDir Path folder)
            throws IOException, Refusal {
        List<String> pictures = new ArrayList<>();
        TutorialSteps steps =
                new TutorialSteps(editor, folder, (window, name) -> pictures.add("(images/" + name + ".png)"));
        steps.start();
        Set<Page.Sort> opened = ConcurrentHashMap.newKeySet();
        EditorDriver.ask(() -> {
            editor.session().watch(() -> opened.add(editor.session().page().sort()));
            return opened.add(editor.session().page().sort());
        });
        steps.traceTheMap();
        steps.importTheWorkbook();
        steps.giveTheCardsEvents();
        steps.tuneTheBattles();
        assertThat(editor.window.label("problems-summary").text()).startsWith("None");
        steps.play();
        steps.print();

        assertThat(opened).contains(Page.Sort.MAP, Page.Sort.RULES).doesNotContain(Page.Sort.TEXT);
        assertThat(Files.readString(ModuleCopies.ROOT.resolve("docs/tutorial.md")))
                .containsSubsequence(pictures);
        try (PDDocument kit = Loader.loadPDF(folder.resolve("sorrel-valley.pdf").toFile())) {
            assertThat(new PDFTextStripper().getText(kit).replaceAll("\\s+", " "))
                    .contains("the player scores 2 points", "Lancers", "Dunbridge", "6 1 2 2 3");
        }
        Loaded made = Loaded.from(folder.resolve("sorrel-valley"));
        assertThat(UnseenInPlay.of(made, () -> true)).isEmpty();
        Game game = made.rules().orElseThrow().start(null, Map.of(), Seed.of(1));
        Random random = new Random(1);
        while (game.result() == null) {
            String seat = game.toAct().get(0);
            game.apply(
                    seat,
                    game.choices(seat).get(random.nextInt(game.choices(seat).size())));
        }
        assertThat(game.view(null).log()).extracting(View.Line::text).anyMatch(line -> line.startsWith("Battle at"));
    }
}
