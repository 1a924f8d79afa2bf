package org.halfplane;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs a copy of the start script among stand-ins for the system's programs, each of which logs how it was called. */
@EnabledOnOs(OS.LINUX)
class StartScriptTest {
    private static final String GTK = "echo libgtk-3.so.0 libXtst.so.6";

    @TempDir
    Path root;

    @BeforeEach
    void makeABuiltCheckout() throws IOException {
        for (String folder : List.of("bin", "src/main", "sample-data", "icons", "docs", "target")) {
            Files.createDirectories(root.resolve(folder));
        }
        Files.copy(Path.of("halfplane"), root.resolve("halfplane"));
        Files.createFile(root.resolve("pom.xml"));
        Files.createFile(root.resolve("target/halfplane.jar"));
        for (String program : List.of("java", "sudo", "apt-get", "ldconfig")) {
            standIn(program, "");
        }
        standIn("id", "echo 1000");
    }

    @Test
    void withNoTerminalItPrintsTheCommandAndNeverCallsSudo() throws IOException, InterruptedException {
        assertThat(run("", "bash", "halfplane"))
                .contains("sudo apt-get install libgtk-3-0")
                .endsWith("status 1");
        assertThat(calls()).doesNotContain("sudo", "apt-get", "-jar");
    }

    @Test
    void atATerminalItCallsSudoOnlyAfterAYes() throws IOException, InterruptedException {
        assertThat(run("\n", "script", "-qec", "bash halfplane", "/dev/null"))
                .contains("[y/N]")
                .endsWith("status 1");
        assertThat(calls()).doesNotContain("sudo");
        assertThat(run("y\n", "script", "-qec", "bash halfplane", "/dev/null")).endsWith("status 0");
        assertThat(calls()).contains("sudo env", "-jar");
    }

    @Test
    void asRootItInstallsGtkAndSaysSo() throws IOException, InterruptedException {
        standIn("id", "echo 0");
        assertThat(run("", "bash", "halfplane")).contains("Installing GTK 3").endsWith("status 0");
        assertThat(calls()).contains("apt-get install", "-jar").doesNotContain("sudo");
    }

    @Test
    void itAsksForAnArchiveAtExitOnlyIfTheJdkHasADefaultOne() throws IOException, InterruptedException {
        standIn("ldconfig", GTK);
        standIn("java", "case \"$*\" in *-Xshare:on* | *ArchiveClassesAtExit*) exit 1;; esac");
        assertThat(run("", "bash", "halfplane")).endsWith("status 0");
        assertThat(run("", "bash", "halfplane", "inspect", "a.csv")).endsWith("status 0");
        assertThat(calls()).doesNotContain("ArchiveClassesAtExit");
        standIn("java", "");
        run("", "bash", "halfplane");
        assertThat(calls()).contains("ArchiveClassesAtExit");
    }

    private void standIn(String program, String body) throws IOException {
        Path file = Files.writeString(
                root.resolve("bin/" + program), "#!/bin/sh\necho " + program + " \"$@\" >> calls\n" + body + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }

    private String calls() throws IOException {
        return Files.readString(root.resolve("calls"));
    }

    private String run(String typed, String... command) throws IOException, InterruptedException {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(root.toFile()).redirectErrorStream(true);
        builder.environment().merge("PATH", root.resolve("bin").toString(), (usual, first) -> first + ":" + usual);
        builder.environment().put("DISPLAY", ":0");
        builder.environment().remove("JAVA_HOME");
        Process process = builder.redirectInput(
                        Files.writeString(root.resolve("typed"), typed).toFile())
                .start();
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8) + "status "
                + process.waitFor();
    }
}
