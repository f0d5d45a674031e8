package liege.player.freetable;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.Clip;
import javax.sound.sampled.LineEvent;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.UnsupportedAudioFileException;
import liege.engine.Tabletop;
import liege.yaml.ModuleFiles;

/** Plays the sounds that the table's commands ask for. */
final class TableSounds {
    private final ModuleFiles files;
    boolean on = true;

    TableSounds(ModuleFiles files) {
        this.files = files;
    }

    void play(Tabletop before, Tabletop now) {
        for (String path : on ? now.soundsSince(before) : List.<String>of()) {
            if (files.has(path)) {
                ForkJoinPool.commonPool().execute(() -> play(path));
            }
        }
    }

    private void play(String path) {
        try (AudioInputStream sound = AudioSystem.getAudioInputStream(new ByteArrayInputStream(files.read(path)))) {
            byte[] samples = sound.readAllBytes();
            Clip clip = AudioSystem.getClip();
            clip.addLineListener(event -> {
                if (LineEvent.Type.STOP.equals(event.getType())) {
                    clip.close();
                }
            });
            clip.open(sound.getFormat(), samples, 0, samples.length);
            clip.start();
        } catch (IOException
                | UnsupportedAudioFileException
                | LineUnavailableException
                | IllegalArgumentException silent) {
            // A game goes on without its sounds, on a machine that has no speakers too.
        }
    }
}
