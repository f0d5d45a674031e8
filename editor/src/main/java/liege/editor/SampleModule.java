package liege.editor;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import liege.check.ModuleReader;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.engine.Seed;
import liege.lab.Bot;
import liege.load.Loaded;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Seat;
import liege.table.Art;
import liege.table.MapPainter;
import liege.table.TablePicture;
import liege.yaml.ModuleFiles;

/** A module in the samples folder. */
record SampleModule(Path folder, ModuleFiles files, Module module) {
    /** Enough decisions for most games to have their pieces on the table. */
    private static final int OPENING = 120;

    private static final int PICTURE_SIZE = 900;

    /** The modules in a folder, by name. Whatever else is there is passed over. */
    static List<SampleModule> in(Path samples) {
        try (Stream<Path> folders = Files.list(samples)) {
            return folders.sorted().flatMap(folder -> read(folder).stream()).toList();
        } catch (IOException noFolder) {
            return List.of();
        }
    }

    private static Optional<SampleModule> read(Path folder) {
        try {
            ModuleFiles files = ModuleFiles.open(folder);
            return Optional.of(
                    new SampleModule(folder, files, ModuleReader.read(files).module()));
        } catch (IOException notAModule) {
            return Optional.empty();
        }
    }

    /** A game that bots have begun, or the bare map if it cannot be played. This takes a while. */
    Optional<BufferedImage> picture() {
        return Loaded.from(files)
                .rules()
                .flatMap(this::inPlay)
                .or(() -> module.maps().stream().findFirst().map(this::bare));
    }

    private Optional<BufferedImage> inPlay(Rules rules) {
        try {
            Game game = rules.start(null, Map.of(), Seed.of(1));
            Bot bot = Bot.simple(new SplittableRandom(1));
            while (game.length() < OPENING && !game.toAct().isEmpty()) {
                String seat = game.toAct().get(0);
                game.apply(seat, bot.choose(game, seat));
            }
            String first = module.seats().stream().map(Seat::id).findFirst().orElse(null);
            return Optional.of(TablePicture.of(game.module(), files, game.view(first), null));
        } catch (Refusal | RuntimeException unplayable) {
            return Optional.empty();
        }
    }

    private BufferedImage bare(GameMap map) {
        MapPainter painter = new MapPainter(map, new Art(files));
        Rectangle2D bounds = painter.shapes().bounds();
        double scale = PICTURE_SIZE / Math.max(bounds.getWidth(), bounds.getHeight());
        BufferedImage image = new BufferedImage(
                1 + (int) (bounds.getWidth() * scale),
                1 + (int) (bounds.getHeight() * scale),
                BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        g.scale(scale, scale);
        g.translate(-bounds.getX(), -bounds.getY());
        painter.paint(g);
        g.dispose();
        return image;
    }
}
