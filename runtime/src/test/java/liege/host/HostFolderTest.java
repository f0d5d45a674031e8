package liege.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import liege.Games;
import liege.check.UsedFiles;
import liege.engine.Decision;
import liege.engine.Game;
import liege.load.Resumed;
import liege.yaml.ModuleFiles;
import liege.yaml.PackedWriter;
import org.junit.jupiter.api.Test;

class HostFolderTest extends TestHosts {
    private Path journal() {
        return dir().resolve(HostFolder.JOURNAL);
    }

    private void playThreeAndStop() throws Exception {
        start();
        plain("red").act("add");
        plain("blue").act("gamble");
        plain("red").act("add");
        host.close();
    }

    private int length() throws IOException {
        return HostedDescription.in(dir()).orElseThrow().game().length();
    }

    @Test
    void theSameFolderResumesWithTheSameInvitations() throws Exception {
        playThreeAndStop();
        Map<String, String> before = host.invitations();
        resume();
        assertThat(host.invitations()).isEqualTo(before);
        Game expected = Games.play(counting(), "red add", "blue gamble", "red add");
        assertThat(guest("blue").view).isEqualTo(expected.view("blue"));
        assertThat(Resumed.from(dir().resolve(HostFolder.LATEST)).game().decisions())
                .isEqualTo(expected.decisions());
        assertThat(notices).isEmpty();
    }

    @Test
    void aLastRecordCutAtAnyByteCostsOnlyItself() throws Exception {
        playThreeAndStop();
        byte[] whole = Files.readAllBytes(journal());
        int last = new String(whole, StandardCharsets.ISO_8859_1).lastIndexOf('\n', whole.length - 2) + 1;
        JournalEntry next =
                new JournalEntry("red", null, new Decision("red", "ñ \ud83c\udfb2 \ud800"), null, null, null);
        for (int cut = last; cut <= whole.length; cut++) {
            Files.write(journal(), Arrays.copyOf(whole, cut));
            try (Journal journal = new Journal(journal(), Journal.read(journal()), notices::add)) {
                journal.append(next);
            }
            Journal.Contents read = Journal.read(journal());
            assertThat(read.entries()).hasSize(cut < whole.length - 1 ? 3 : 4);
            assertThat(read.entries().get(read.entries().size() - 1).entry()).isEqualTo(next);
            assertThat(read.torn()).isEmpty();
        }
    }

    @Test
    void zerosAfterAPowerCutAreSetAsideAndPlayGoesOn() throws Exception {
        playThreeAndStop();
        Files.writeString(journal(), Files.readString(journal()) + "\0".repeat(300));
        resume();
        assertThat(plain("blue").act("add").get("at").asInt()).isEqualTo(2);
        assertThat(length()).isEqualTo(4);
        assertThat(notices).singleElement().asString().contains("half written");
        assertThat(dir().resolve("journal-torn.txt")).hasSize(300);
    }

    @Test
    void damageInTheMiddleIsRefusedByLineAndLeftAlone() throws Exception {
        playThreeAndStop();
        String damaged = Files.readString(journal()).replace("gamble", "add");
        Files.writeString(journal(), damaged);
        assertThatThrownBy(this::resume).hasMessageContaining("journal.txt:2: this record is damaged");
        assertThat(journal()).hasContent(damaged);
    }

    @Test
    void aRecordThatNoLongerFitsIsNamed() throws Exception {
        playThreeAndStop();
        List<String> lines = Files.readAllLines(journal());
        Files.write(journal(), List.of(lines.get(0), lines.get(2)));
        assertThatThrownBy(this::resume).hasMessageContaining("journal.txt:2: this decision no longer fits");
    }

    @Test
    void aFolderThatWentThroughAWindowsEditorResumes() throws Exception {
        playThreeAndStop();
        Map<String, String> before = host.invitations();
        for (String name : List.of(HostFolder.JOURNAL, HostedDescription.FILE, InvitationTokens.FILE)) {
            Path file = dir().resolve(name);
            Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", " \r\n") + "\r\n");
        }
        resume();
        plain("blue").act("add");
        assertThat(length()).isEqualTo(4);
        assertThat(host.invitations()).isEqualTo(before);
        assertThat(notices).isEmpty();
    }

    @Test
    void aDecisionThatCannotBeWrittenIsNotMade() throws Exception {
        playThreeAndStop();
        Journal.Contents contents = Journal.read(journal());
        HostedRecord ledger = HostFolder.replay(dir(), contents, notices::add);
        Journal broken = new Journal(journal(), contents, notices::add);
        broken.close();
        assertThatThrownBy(() -> ledger.enter(
                        new JournalEntry("blue", "k", new Decision("blue", "add"), null, null, null), broken))
                .hasMessageStartingWith("cannot write " + journal());
        assertThat(ledger.game().length()).isEqualTo(3);
        assertThat(ledger.hasDone("blue", "k")).isFalse();
    }

    @Test
    void aFolderHasOneHostAndOneGame() throws Exception {
        start();
        assertThatThrownBy(this::resume).hasMessageContaining("another host is running");
        host.close();
        assertThatThrownBy(this::start).hasMessageContaining("already holds a hosted game");
        Files.delete(journal());
        assertThatThrownBy(this::start).hasMessageContaining("but no journal.txt");
    }

    @Test
    void aPortThatIsTakenIsRefusedOrReplacedAsWasAsked() throws Exception {
        playThreeAndStop();
        String before = invitation("red");
        int port = URI.create(before).getPort();
        closing(new ServerSocket(port, 1, InetAddress.getByName(HostSettings.LOOPBACK)));
        assertThatThrownBy(() ->
                        Host.resume(dir(), HostSettings.LOCAL.listening(HostSettings.LOOPBACK, port), notices::add))
                .hasMessageStartingWith("cannot listen on 127.0.0.1:" + port);
        resume();
        assertThat(notices).singleElement().asString().contains("port " + port + " is taken");
        assertThat(invitation("red"))
                .isNotEqualTo(before)
                .endsWith(URI.create(before).getPath());
    }

    @Test
    void packingAModuleThatAGameIsHostedInLeavesTheSecretsOut() throws Exception {
        playThreeAndStop();
        Files.writeString(home.resolve("module.yaml"), Games.MANIFEST);
        Path packed = home.resolve("out.liege");
        new PackedWriter(UsedFiles.of(ModuleFiles.open(home))).write(packed);
        assertThat(ModuleFiles.open(packed).paths()).containsExactly("module.yaml");
    }

    @Test
    void otherUsersOfTheMachineCannotReadTheSecrets() throws Exception {
        assumeTrue(
                home.getFileSystem().supportedFileAttributeViews().contains("posix"),
                "files have no POSIX permissions here");
        playThreeAndStop();
        for (String name : List.of(HostFolder.JOURNAL, InvitationTokens.FILE, HostFolder.LATEST, "hosted-start.game")) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(dir().resolve(name))))
                    .as(name)
                    .isEqualTo("rw-------");
        }
    }
}
