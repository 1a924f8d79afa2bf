package org.halfplane.math;

import java.util.Arrays;

/** The kernels as ordinary loops: the fallback, and the definition that the vector ones are tested against. */
final class PlainKernels implements Kernels {
    @Override
    public String name() {
        return "plain";
    }

    @Override
    public int grain() {
        return 1;
    }

    @Override
    public int lanes() {
        return 1;
    }

    @Override
    public void product(float[] w, int at, int outs, int ins, float[] in, float[] out, int n) {
        for (int j = 0; j < outs; j++) {
            Arrays.fill(out, j * STRIDE, j * STRIDE + n, 0);
            for (int i = 0; i < ins; i++) {
                float weight = w[at + j * ins + i];
                for (int r = 0; r < n; r++) {
                    out[j * STRIDE + r] += weight * in[i * STRIDE + r];
                }
            }
        }
    }

    @Override
    public void outer(float[] a, int aStrips, float[] b, int bStrips, float[] sums, int at, int n) {
        for (int j = 0; j < aStrips; j++) {
            for (int i = 0; i < bStrips; i++) {
                float sum = 0;
                for (int r = 0; r < n; r++) {
                    sum += a[j * STRIDE + r] * b[i * STRIDE + r];
                }
                sums[at + j * bStrips + i] += sum;
            }
        }
    }

    @Override
    public void total(float[] sums, float[] totals) {
        System.arraycopy(sums, 0, totals, 0, totals.length);
    }

    @Override
    public void squash(float[] v, int strips, float gain, float low, int n) {
        for (int s = 0; s < strips; s++) {
            for (int r = s * STRIDE; r < s * STRIDE + n; r++) {
                v[r] = low + (1 - low) / (1 + (float) Math.exp(-gain * v[r]));
            }
        }
    }

    @Override
    public void hinge(float[] v, int strips, float slope, float on, float off, int n) {
        for (int s = 0; s < strips; s++) {
            for (int r = s * STRIDE; r < s * STRIDE + n; r++) {
                v[r] = v[r] > 0 ? slope * v[r] + on : off;
            }
        }
    }

    @Override
    public void squashSlope(float[] h, int strip, float[] back, int from, float gain, float low, int n) {
        for (int r = 0; r < n; r++) {
            float value = h[strip * STRIDE + r];
            h[strip * STRIDE + r] = gain * back[from * STRIDE + r] * (value - low) * (1 - value);
        }
    }

    @Override
    public void hingeSlope(float[] h, int strip, float[] back, int from, float gain, float floor, int n) {
        for (int r = 0; r < n; r++) {
            h[strip * STRIDE + r] = h[strip * STRIDE + r] > floor ? gain * back[from * STRIDE + r] : 0;
        }
    }

    @Override
    public double squaredError(float[] z, int strips, float[] truth, int n) {
        double loss = 0;
        for (int k = 0; k < strips; k++) {
            for (int r = 0; r < n; r++) {
                float error = z[k * STRIDE + r] - truth[(k + 1) * STRIDE + r];
                z[k * STRIDE + r] = truth[r] * error;
                loss += truth[r] * error * error;
            }
        }
        return loss / 2;
    }

    @Override
    public double crossEntropy(float[] z, int strips, float[] truth, int n) {
        double loss = 0;
        for (int r = 0; r < n; r++) {
            int right = (int) truth[STRIDE + r];
            float top = z[r];
            for (int k = 1; k < strips; k++) {
                top = Math.max(top, z[k * STRIDE + r]);
            }
            double margin = z[right * STRIDE + r] - top;
            double sum = 0;
            for (int k = 0; k < strips; k++) {
                z[k * STRIDE + r] = (float) Math.exp(z[k * STRIDE + r] - top);
                sum += z[k * STRIDE + r];
            }
            for (int k = 0; k < strips; k++) {
                z[k * STRIDE + r] = truth[r] * (float) (z[k * STRIDE + r] / sum - (k == right ? 1 : 0));
            }
            loss += truth[r] * (Math.log(sum) - margin);
        }
        return loss;
    }

    @Override
    public double dot(float[] a, float[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    @Override
    public void add(float scale, float[] x, float[] y) {
        for (int i = 0; i < x.length; i++) {
            y[i] += scale * x[i];
        }
    }
}
