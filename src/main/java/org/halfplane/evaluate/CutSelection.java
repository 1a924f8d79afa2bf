package org.halfplane.evaluate;

/**
 * The signal (S) and background (B) that pass a cut, scaled to the expected totals.
 *
 * @param signalError √Σw² of the signal rows that pass, on the same scale
 */
public record CutSelection(
        ClassTotals expected, double signal, double signalError, double background, double backgroundError) {
    public double efficiency() {
        return signal / expected.signal();
    }

    public double rejection() {
        return 1 - background / expected.background();
    }

    public double purity() {
        return signal + background > 0 ? signal / (signal + background) : Double.NaN;
    }

    /** S/√(S+B); 0 if nothing passes, and NaN if negative weights outweigh the rest. */
    public double significance() {
        return signal == 0 && background == 0 ? 0 : signal / Math.sqrt(signal + background);
    }

    /** Propagates the errors of S and B, to first order. */
    public double significanceError() {
        double bySignal = (signal + 2 * background) * signalError;
        double byBackground = signal * backgroundError;
        double all = signal + background;
        return all == 0 ? 0 : Math.sqrt(bySignal * bySignal + byBackground * byBackground) / (2 * all * Math.sqrt(all));
    }

    public ConfusionMatrix confusion() {
        double[] signalRow = {signal, expected.signal() - signal};
        return new ConfusionMatrix(signalRow, new double[] {background, expected.background() - background});
    }
}
