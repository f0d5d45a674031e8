package liege.cli;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import liege.check.UsedFiles;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.SaveFile;
import liege.engine.Seed;
import liege.library.InstalledModules;
import liege.load.Loaded;
import liege.load.Resumed;
import liege.load.UserFolders;
import liege.model.GameMap;
import liege.model.Scenario;
import liege.model.Seat;
import liege.table.Art;
import liege.table.TablePicture;
import liege.yaml.SafeWrite;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(name = "render", description = "Draws the table into a PNG file.")
@SuppressWarnings("NullAway.Init")
final class RenderCommand implements Callable<Integer> {
    private static final byte[] PNG_START = {(byte) 0x89, 'P', 'N', 'G'};

    @Spec
    CommandSpec spec;

    @ParentCommand
    Liege liege;

    @Parameters(paramLabel = "MODULE|SAVE", description = "A module, drawn as it starts, or a saved game.")
    Path source;

    @Option(names = "--out", required = true, paramLabel = "FILE.png", description = "The picture to write.")
    Path out;

    @Option(names = "--scenario", paramLabel = "ID", description = "The scenario; the main one by default.")
    @Nullable
    String scenario;

    @Option(names = "--seat", paramLabel = "ID", description = "Whose view to draw; a spectator's by default.")
    @Nullable
    String seat;

    @Option(names = "--map", paramLabel = "ID", description = "The map; the main one by default.")
    @Nullable
    String map;

    @Override
    public Integer call() throws IOException, Refusal {
        liege.screen().forgo();
        checkOut();
        Game game = SaveFile.isSave(source) ? resumed() : started();
        requireKnown("seat", seat, game.module().seats().stream().map(Seat::id).toList());
        requireKnown("map", map, game.module().maps().stream().map(GameMap::id).toList());
        Art art = new Art(game.files());
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(TablePicture.of(game.module(), art, game.view(seat), map), "png", stream);
        }
        SafeWrite.file(out, png.toByteArray());
        art.problems()
                .forEach((path, why) ->
                        spec.commandLine().getErr().println("liege: " + path + " cannot be shown: " + why));
        return 0;
    }

    private void checkOut() throws IOException {
        UsedFiles.protect(out);
        if (Files.isRegularFile(out)) {
            try (InputStream in = Files.newInputStream(out)) {
                byte[] start = in.readNBytes(PNG_START.length);
                if (start.length > 0 && !Arrays.equals(start, PNG_START)) {
                    throw new IOException(out + " exists and is not a PNG picture, so it was left alone");
                }
            }
        }
        if (!out.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new ParameterException(spec.commandLine(), "--out names a file that ends in .png");
        }
    }

    /** The seed is fixed, so that one module always gives one picture. */
    private Game started() throws IOException, Refusal {
        Loaded loaded = GameOptions.playable(source, spec.commandLine().getErr());
        requireKnown(
                "scenario",
                scenario,
                loaded.module().scenarios().stream().map(Scenario::id).toList());
        return loaded.rules().orElseThrow().start(scenario, Map.of(), Seed.of(0));
    }

    private Game resumed() throws IOException {
        if (scenario != null) {
            throw new ParameterException(
                    spec.commandLine(), "a saved game has its scenario already; leave out --scenario");
        }
        Resumed resumed = InstalledModules.in(UserFolders.usual()).resume(source);
        if (resumed.notice() != null) {
            spec.commandLine().getErr().println("liege: " + resumed.notice());
        }
        return resumed.game();
    }

    private void requireKnown(String noun, @Nullable String id, List<String> known) {
        if (id != null && !known.contains(id)) {
            throw new ParameterException(spec.commandLine(), FailureMessages.unknown(noun, id, known));
        }
    }
}
