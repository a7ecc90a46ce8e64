"""A LangGraph agent that is told something in one thread, and knows it in another."""

import os
import sys
from collections.abc import Sequence

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph

from memtrail import Client

memtrail = Client()


def ask_model(messages: Sequence[BaseMessage]) -> BaseMessage:
    """CHAT_MODEL names a model at OpenAI or at OPENAI_BASE_URL. Without one, this shows what a model would be told."""
    if name := os.environ.get("CHAT_MODEL"):
        from langchain_openai import ChatOpenAI

        reply: BaseMessage = ChatOpenAI(model=name, api_key=os.environ.get("OPENAI_API_KEY", "none")).invoke(messages)
        return reply
    print(f"--- With CHAT_MODEL set, the model would be told:\n{messages[0].text}\n---")
    return AIMessage("OK.")


def answer(state: MessagesState, config: RunnableConfig) -> dict[str, list[BaseMessage]]:
    run = config["configurable"]
    session = memtrail.session(space=run["user"], conversation=run["thread_id"])
    question = state["messages"][-1]
    # The context stays out of the state, where it would outlive an erasure.
    context = session.context(question.text)
    reply = ask_model([SystemMessage(f"You help to plan meals.\n\n{context.text}"), *state["messages"]])
    session.observe([question, reply])
    return {"messages": [reply]}


agent = StateGraph(MessagesState).add_node(answer).add_edge(START, "answer").compile(InMemorySaver())


def say(thread: str, text: str) -> None:
    print(f"[{thread}] {text}")
    run = {"thread_id": thread, "user": sys.argv[1] if len(sys.argv) > 1 else "example"}
    state = agent.invoke({"messages": [HumanMessage(text)]}, {"configurable": run})
    print(f"[{thread}] {state['messages'][-1].text}")


say("monday", "I am vegetarian, and my favourite cuisine is Ethiopian.")
say("friday", "Which cuisine should I cook tonight?")
