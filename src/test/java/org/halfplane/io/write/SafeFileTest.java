package org.halfplane.io.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.halfplane.text.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SafeFileTest {
    @TempDir
    Path folder;

    @Test
    void aFailedOrCancelledWriteLeavesTheOldFileWholeAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "old");
        assertThatThrownBy(() -> SafeFile.write(file, List.of(), out -> {
                    out.write(new byte[200_000]);
                    assertThat(file).hasContent("old");
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(BadInput.class)
                .hasMessage("Cannot write " + file + ": No space left on device.");
        assertThatThrownBy(() -> SafeFile.write(file, List.of(), out -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anInputIsNeverReplacedUnderAnyName() throws IOException {
        Path input = Files.writeString(folder.resolve("table.csv"), "rows");
        for (Path alias : List.of(
                folder.resolve("./table.csv"),
                Files.createSymbolicLink(folder.resolve("soft"), input),
                Files.createLink(folder.resolve("hard"), input),
                Files.createSymbolicLink(folder.resolve("here"), folder).resolve("table.csv"))) {
            assertThatThrownBy(() -> SafeFile.write(alias, List.of(input), out -> out.write(1)))
                    .hasMessageContaining("would replace the input");
        }
        assertThat(input).hasContent("rows");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aNewFileIsOrdinaryAndAnOldOneKeepsItsPermissionsAndLinks() throws IOException {
        Path file = folder.resolve("new");
        SafeFile.write(file, List.of(), out -> out.write('a'));
        assertThat(Files.getPosixFilePermissions(file))
                .isEqualTo(Files.getPosixFilePermissions(Files.createFile(folder.resolve("plain"))));

        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        SafeFile.write(link, List.of(), out -> out.write('b'));
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("b");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void aPlaceThatCannotTakeAFileIsNamed() {
        assertThatThrownBy(() -> SafeFile.check(folder, List.of())).hasMessageContaining("it is a folder");
        assertThatThrownBy(() -> SafeFile.check(folder.resolve("no/a"), List.of()))
                .hasMessageContaining("there is no folder " + folder.resolve("no"));
    }
}
