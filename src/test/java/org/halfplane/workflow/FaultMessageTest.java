package org.halfplane.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.halfplane.io.prefs.FaultLog;
import org.halfplane.io.prefs.UserFolder;
import org.halfplane.text.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FaultMessageTest {
    @Test
    void aDefectIsLoggedWithItsStackAndWithoutItsMessage() {
        Throwable thrown = new IllegalStateException("row of Mrs Smith", new NumberFormatException("cell 4711-secret"));
        Path log = UserFolder.usual().folder().resolve("log/faults.log");
        assertThat(FaultMessage.describe(thrown)).contains(log.toString());
        assertThat(log)
                .content()
                .contains("java.lang.NumberFormatException", "aDefectIsLoggedWithItsStack")
                .doesNotContain("Smith", "secret");
    }

    @Test
    void theLogStaysSmall(@TempDir Path folder) {
        FaultLog log = new FaultLog(new UserFolder(folder));
        Throwable deep = new Error(new Error(new Error(new Error(new Error()))));
        IntStream.range(0, 20).forEach(i -> log.add(deep));
        assertThat(log.add(deep).orElseThrow()).content().hasSize(200_000);
    }

    @Test
    void badInputIsShownAsItIsHoweverItWasWrapped() {
        Throwable thrown = new IllegalStateException(new BadInput("No such column.", new IOException("cause")));
        assertThat(FaultMessage.describe(thrown)).isEqualTo("No such column.");
        assertThat(FaultMessage.isDefect(thrown)).isFalse();
    }
}
