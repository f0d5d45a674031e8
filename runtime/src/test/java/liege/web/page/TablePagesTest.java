package liege.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import liege.engine.Game;
import liege.host.HostedModule;
import liege.host.WebReply;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TablePagesTest {
    private final TablePages pages = new TablePages();

    private static HostedModule hosted(Game game) {
        return new HostedModule(game.module().id(), game.module(), game.files());
    }

    private static WebReply get(TablePages pages, HostedModule module, String address) {
        String[] parts = address.split("[?&]");
        try {
            return pages.get(
                    module,
                    "red",
                    parts[0],
                    Stream.of(parts)
                            .skip(1)
                            .map(pair -> pair.split("=", 2))
                            .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1])));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void facesThatAreAskedForTogetherAllHaveTheirArt() throws Exception {
        HostedModule stratego = hosted(PageGames.stratego("quick-8"));
        String back = "face?set=" + stratego.module().rosters().get(0).id() + "&owner=blue&pixels=96";
        byte[] alone = get(new TablePages(), stratego, back).body();
        ExecutorService threads = Executors.newFixedThreadPool(6);
        try {
            Callable<byte[]> asking = () -> get(pages, stratego, back).body();
            for (Future<byte[]> face : threads.invokeAll(Collections.nCopies(6, asking))) {
                assertThat(face.get()).isEqualTo(alone);
            }
        } finally {
            threads.shutdown();
        }
    }

    @Test
    void anAddressThatMeansNothingIsNotFound(@TempDir Path folder) throws Exception {
        HostedModule hexes = hosted(PageGames.hexes(folder));
        assertThat(ImageIO.read(new ByteArrayInputStream(
                                get(pages, hexes, "tile?map=field&z=0&x=0&y=0").body()))
                        .getWidth())
                .isEqualTo(ModulePictures.TILE);
        assertThat(List.of(
                        "nothing",
                        "tile?map=field",
                        "tile?map=moon&z=0&x=0&y=0",
                        "tile?map=field&z=7&x=0&y=0",
                        "tile?map=field&z=0&x=99&y=0",
                        "tile?map=field&z=-99&x=0&y=0",
                        "face?pixels=1025",
                        "face?pixels=0",
                        "face?pixels=48&options=[",
                        "face?pixels=48&state.hits=many",
                        "art?path=module.yaml",
                        "illustration?path=module.yaml",
                        "illustration?path=../../outside.png",
                        "pdf?chart=none"))
                .allSatisfy(address ->
                        assertThat(get(pages, hexes, address)).as(address).isNull());
    }

    @Test
    void aRulebooksMarkupIsTextAndItsSvgIsPixels(@TempDir Path folder) throws Exception {
        HostedModule module = hosted(PageGames.template(
                "hex",
                folder,
                "text/rulebook.md",
                "<script>alert(1)</script>\n\n[out](javascript:alert(1)) ![a hill](art/hill.svg)"));
        assertThat(new ObjectMapper()
                        .readTree(get(pages, module, "rulebook").body())
                        .get("html")
                        .asText())
                .contains("&lt;script&gt;")
                .doesNotContain("<script", "javascript:");
        WebReply hill = get(pages, module, "illustration?path=art/hill.svg");
        assertThat(hill.type()).isIn("image/png", "image/jpeg");
        assertThat(ImageIO.read(new ByteArrayInputStream(hill.body()))).isNotNull();
    }
}
