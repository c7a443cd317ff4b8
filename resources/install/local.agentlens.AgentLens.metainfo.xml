<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no domain, home page or licence yet, so none is named here. -->
<component type="desktop-application">
  <id>local.agentlens.AgentLens</id>
  <name>Agent Lens</name>
  <summary>Inspect the data that AI agents keep in Redis</summary>
  <summary xml:lang="zh-CN">查看 AI 智能体存放在 Redis 中的数据</summary>
  <description>
    <p>
      Agent Lens shows what an AI agent has stored in Redis: people's conversations, what the agent remembers, where
      the memory goes, and what is wrong. It reads the keys of LangChain, LangGraph, Spring AI and other frameworks
      without set-up.
    </p>
    <p>A connection opens read-only. Each change is shown first, backed up, and can be undone.</p>
  </description>
  <launchable type="desktop-id">agentlens.desktop</launchable>
  <provides>
    <binary>agentlens</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
