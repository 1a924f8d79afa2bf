package org.halfplane.bench;

import java.awt.AWTException;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.io.IOException;
import java.util.Arrays;

/**
 * From starting {@code ./halfplane}, or the program given, until the trained triangle is on the screen. It watches one
 * line of the screen for the pixels that a first, unhurried start left there.
 */
public final class LaunchBench {
    private static final int PATIENCE_MILLIS = 10_000;

    private LaunchBench() {}

    public static void main(String[] args) throws IOException, AWTException {
        Object program = args.length > 0 ? args[0] : Processes.HALFPLANE;
        Robot robot = new Robot();
        Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
        Rectangle line = new Rectangle(screen.width / 2 - 300, screen.height / 2 - 50, 600, 1);
        try (Processes processes = new Processes()) {
            int[] empty = pixels(robot, line);
            Process first = processes.start(program);
            robot.delay(PATIENCE_MILLIS);
            int[] trained = pixels(robot, line);
            if (!first.isAlive() || Arrays.equals(empty, trained)) {
                first.destroy();
                throw new IllegalStateException(program + " did not open its window");
            }
            first.destroy();
            first.onExit().join();
            double[] seconds = new double[7];
            for (int run = 0; run < seconds.length; run++) {
                robot.delay(500);
                long began = System.nanoTime();
                Process process = processes.start(program);
                while (!Arrays.equals(trained, pixels(robot, line))) {
                    if (!process.isAlive() || System.nanoTime() - began > PATIENCE_MILLIS * 1e6) {
                        process.destroyForcibly();
                        throw new IllegalStateException(program + " did not show the trained triangle");
                    }
                    robot.delay(20);
                }
                seconds[run] = (System.nanoTime() - began) / 1e9;
                process.destroyForcibly().onExit().join();
            }
            Timing.target(
                    Timing.median(seconds) <= 1.5,
                    "launch to the trained triangle: %.2f s (median of 7)",
                    Timing.median(seconds));
        }
    }

    private static int[] pixels(Robot robot, Rectangle line) {
        return robot.createScreenCapture(line).getRGB(0, 0, line.width, 1, null, 0, line.width);
    }
}
