import { Component, type ReactNode } from "react";
import { Button } from "./Button";
import { ErrorState } from "./States";

interface Props {
  /** Drawn after a failure, in place of the message and its buttons. */
  fallback?: ReactNode;
  onError?: (error: unknown) => void;
  children: ReactNode;
}

interface State {
  failure?: { error: unknown };
}

/** Keeps a part that fails to draw from blanking the window. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { failure: { error } };
  }

  override componentDidCatch(error: unknown) {
    this.props.onError?.(error);
  }

  override render() {
    const { failure } = this.state;
    if (!failure) return this.props.children;
    return (
      this.props.fallback ?? (
        <ErrorState
          title="This part could not be shown"
          error={failure.error}
          onRetry={() => this.setState({ failure: undefined })}
        >
          <Button onClick={() => location.reload()}>Reload the window</Button>
        </ErrorState>
      )
    );
  }
}
