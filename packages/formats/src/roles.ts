/** Who a message is from. Instructions and tool traffic are `machinery`: nobody said them. */
export type ChatRole = 'user' | 'assistant' | 'machinery';

const NAMES: Record<ChatRole, string> = {
  user: 'user human',
  assistant: 'assistant ai gpt chatgpt model',
  machinery: 'system developer tool function function_call function_response tool_call tool_result observation ipython',
};

const ROLES = new Map(
  Object.entries(NAMES).flatMap(([role, names]) => names.split(' ').map((name) => [name, role as ChatRole])),
);

/** The role that a label such as "Human" or "gpt" stands for, or undefined for anyone's name. */
export function roleOf(label: string): ChatRole | undefined {
  return ROLES.get(label.trim().toLowerCase());
}

/** The speaker that a label stands for: "user", "assistant" or the name itself. Undefined for machinery. */
export function speakerOf(label: string): string | undefined {
  const role = roleOf(label);
  return role === 'machinery' ? undefined : (role ?? (label.trim() || 'user'));
}
