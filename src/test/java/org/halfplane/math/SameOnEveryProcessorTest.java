package org.halfplane.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.TrainingMethod;
import org.halfplane.net.Activation;
import org.halfplane.train.FitWatcher;
import org.halfplane.train.Synthetic;
import org.halfplane.train.Trainer;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.examples.Example;
import org.halfplane.workflow.fit.WatchedFit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Trains in another Java that is told to use narrower vectors, or none. Where the machine lacks a width, Java uses
 * the widest that it has; the plain kernels always add in the order of 16 lanes.
 */
class SameOnEveryProcessorTest {
    private static final String VECTORS = "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED -XX:MaxVectorSize=";

    @ParameterizedTest
    @ValueSource(ints = {4, 8, 16})
    void everyVectorWidthGivesTheSameNetworks(int lanes) throws IOException {
        int available = Math.min(lanes, KernelLoader.VECTOR.orElseThrow().lanes());
        assertThat(inAnotherJava(VECTORS + 4 * available)).isEqualTo("vector " + available + " " + fits());
    }

    @ParameterizedTest
    @ValueSource(strings = {"-Dhalfplane.threads=3", VECTORS + "16 -XX:-UseFMA"})
    void withoutTheVectorApiOrFusedMultiplyAddThePlainKernelsGiveThemToo(String options) throws IOException {
        assertThat(inAnotherJava(options)).isEqualTo("plain 4 " + fits());
    }

    public static void main(String[] args) {
        // At once, and not when they have been compiled.
        KernelLoader.VECTOR.ifPresent(vector -> {
            KernelLoader.fastest = KernelLoader.PLAIN;
            int paddedBeforeTheChange = Kernels.padded(225);
            KernelLoader.fastest = vector;
            assertThat(paddedBeforeTheChange % vector.rowMultiple()).isZero();
            new KernelsTest().bothKindsGiveTheSameBitsAtAwkwardSizes();
        });
        System.out.print(KernelLoader.name() + " " + Kernels.best().lanes() + " " + fits());
    }

    /** Each loss and both methods, on a number of rows that fills no block. */
    private static String fits() {
        Synthetic points = Synthetic.uniform(411, 3, 1);
        Synthetic classes = points.signal(x -> x[0] * x[1] > x[2] / 2);
        return Stream.of(
                                classes,
                                classes.with(r -> r.with(NetworkRecipe.METHOD, TrainingMethod.BACKPROP)
                                        .with(NetworkRecipe.BATCH, 23)
                                        .with(NetworkRecipe.EPOCHS, 20)),
                                points.target(x -> x[0] * x[1])
                                        .with(r -> r.with(NetworkRecipe.ACTIVATION, Activation.RELU)))
                        .map(made -> Trainer.fit(made.problem(), FitWatcher.NONE)
                                .model()
                                .network())
                        .toList()
                + " "
                + WatchedFit.train(Workspace.untrained(Example.IRIS.source(), Example.IRIS.recipe()))
                        .model()
                        .network();
    }

    private static String inAnotherJava(String options) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "@src/main/jvm.options"));
        command.addAll(List.of(options.split(" ")));
        command.addAll(List.of(
                "-Dfile.encoding=UTF-8",
                "-cp",
                System.getProperty("java.class.path"),
                SameOnEveryProcessorTest.class.getName()));
        return new String(
                new ProcessBuilder(command)
                        .redirectErrorStream(true)
                        .start()
                        .getInputStream()
                        .readAllBytes(),
                StandardCharsets.UTF_8);
    }
}
