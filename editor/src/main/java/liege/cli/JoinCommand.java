package liege.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import liege.host.Invitation;
import liege.player.Player;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "join", description = "Joins a hosted game in the player.")
@SuppressWarnings("NullAway.Init")
final class JoinCommand implements Callable<Integer> {
    @ParentCommand
    Liege liege;

    @Parameters(paramLabel = "INVITATION", description = "The address that the host sent you.")
    String invitation;

    @Override
    public Integer call() throws IOException {
        Invitation parsed = Invitation.parse(invitation);
        liege.screen().require();
        Player.join(parsed);
        return 0;
    }
}
