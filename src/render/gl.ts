import {
  bindFramebufferInfo,
  createProgramInfo,
  type FramebufferInfo,
  type ProgramInfo,
} from 'twgl.js';
import screenVertex from '../../shaders/screen.vert?raw';

export type GL = WebGL2RenderingContext;

/** A sampler's value is its texture's unit. A list must not be changed once it has been given. */
type Uniform = number | readonly number[] | Float32Array;
type Uniforms = Readonly<Record<string, Uniform>>;

/** Makes a program current. */
export type Shader = (uniforms: Uniforms) => void;

/** Fills a target, or the canvas for null, with one fragment shader. */
export type ScreenPass = (target: FramebufferInfo | null, uniforms: Uniforms) => void;

function isSame(old: Uniform | undefined, value: Uniform): boolean {
  if (typeof old !== 'object' || typeof value !== 'object') return old === value;
  return value.every((part, index) => part === old[index]);
}

/** A uniform is sent only when it changes: WebGL calls are the larger part of a quiet frame. */
export function createShader(
  gl: GL,
  vertex: string,
  fragment: string,
  samplers: readonly string[],
): Shader {
  const info: ProgramInfo | null = createProgramInfo(gl, [vertex, fragment]);
  if (!info) throw new Error('a shader did not compile');
  const { program, uniformSetters } = info;
  for (const name of samplers) {
    // twgl's setter would bind the texture anew, to a unit of its own choice.
    const location = gl.getUniformLocation(program, name);
    uniformSetters[name] = (unit: number): void => gl.uniform1i(location, unit);
  }
  const sent: Record<string, Uniform> = {};
  return (uniforms) => {
    gl.useProgram(program);
    for (const name in uniforms) {
      if (!isSame(sent[name], uniforms[name])) uniformSetters[name](uniforms[name]);
      sent[name] = uniforms[name];
    }
  };
}

export function createScreenPass(
  gl: GL,
  fragment: string,
  samplers: readonly string[] = ['source'],
): ScreenPass {
  const use = createShader(gl, screenVertex, fragment, samplers);
  return (target, uniforms) => {
    bindFramebufferInfo(gl, target);
    use(uniforms);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  };
}
