package liege.editor.map;

import java.io.IOException;
import java.nio.file.Path;
import liege.editor.DocPictures;
import liege.editor.EditorDriver;
import liege.editor.ModuleCopies;
import liege.model.Point;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class MapScreenshots {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    @Test
    void map() throws IOException {
        editor.open(ModuleCopies.copy(ModuleCopies.ROOT.resolve("samples/ulcera"), folder));
        MapCanvas canvas = editor.canvas();
        editor.await(canvas::isSharp);
        editor.window.textBox("map-search").enterText("bayonne\n");
        editor.click(new Point(3410, 868));
        DocPictures.take(editor, editor.window.target(), "map");
    }
}
