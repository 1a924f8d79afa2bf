package org.halfplane.io.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.halfplane.concurrent.Progress;
import org.halfplane.text.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
    @TempDir
    Path folder;

    @Test
    void aFailedOrCancelledWriteLeavesTheOldFileWholeAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "old");
        assertThatThrownBy(() -> OutputFile.of(file).write(out -> {
                    out.write(new byte[200_000]);
                    assertThat(file).hasContent("old");
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(BadInput.class)
                .hasMessage("Cannot write " + file + ": No space left on device.");
        assertThatThrownBy(() -> OutputFile.of(file).write(out -> {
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
            assertThatThrownBy(() -> OutputFile.of(alias, input).write(out -> out.write(1)))
                    .hasMessageContaining("would replace the input");
        }
        assertThat(input).hasContent("rows");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aNewFileIsOrdinaryAndAnOldOneKeepsItsPermissionsAndLinks() throws IOException {
        Path file = folder.resolve("new");
        OutputFile.of(file).write(out -> out.write('a'));
        assertThat(Files.getPosixFilePermissions(file))
                .isEqualTo(Files.getPosixFilePermissions(Files.createFile(folder.resolve("plain"))));

        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        OutputFile.of(link).write(out -> out.write('b'));
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("b");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void aPlaceThatCannotTakeAFileIsNamed() {
        assertThatThrownBy(() -> OutputFile.of(folder).check()).hasMessageContaining("it is a folder");
        assertThatThrownBy(() -> OutputFile.of(folder.resolve("no/a")).check())
                .hasMessageContaining("there is no folder " + folder.resolve("no"));
    }

    @Test
    void aWriteThatIsCancelledAtTheLastMomentChangesNothing() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "old");
        Progress cancelled = new Progress() {
            @Override
            public void commit() {
                throw new CancellationException();
            }
        };
        assertThatThrownBy(() -> new OutputFile(file, List.of(), cancelled).write("new"))
                .isInstanceOf(CancellationException.class);
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a");
    }

    @Test
    void theNextWriteDeletesWhatAKilledOneLeftButNotWhatIsBeingWritten() throws IOException {
        Path abandoned = Files.writeString(folder.resolve(".halfplane-1f2e-1.tmp"), "half a project");
        OutputFile.of(folder.resolve("outer")).write(out -> {
            out.write(new byte[100_000]);
            OutputFile.of(folder.resolve("inner")).write("b");
        });
        assertThat(abandoned).doesNotExist();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("outer", "inner");
    }
}
