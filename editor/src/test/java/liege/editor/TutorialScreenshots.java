package liege.editor;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class TutorialScreenshots {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @Test
    void tutorial(@TempDir Path folder) throws IOException {
        TutorialSteps steps =
                new TutorialSteps(editor, folder, (window, name) -> DocPictures.take(editor, window, name));
        steps.start();
        steps.traceTheMap();
        steps.importTheWorkbook();
        steps.giveTheCardsEvents();
        steps.tuneTheBattles();
        steps.play();
        steps.print();
    }
}
