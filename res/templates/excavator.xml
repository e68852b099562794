<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="2" mode="mechanism">
  <mechanism>
    <settings length-unit="mm" gravity-y="-9.81"/>
    <parts>
      <joint id="1" name="O" x="0" y="0" fixed="true"/>
      <joint id="2" name="P" x="0.022" y="-0.016" fixed="true"/>
      <joint id="3" name="M" x="0.063058401543291" y="0.035674052122026"/>
      <joint id="4" name="K" x="0.051927502138021" y="0.054115935931164"/>
      <joint id="5" name="E" x="0.139123211732677" y="0.078547641321588"/>
      <joint id="6" name="T" x="0.124014780452495" y="0.101013956200803"/>
      <joint id="7" name="U" x="0.150524918231047" y="0.096408242905102"/>
      <joint id="8" name="S" x="0.200680537044667" y="0.045521958884525"/>
      <joint id="9" name="W" x="0.216069868372665" y="0.037265538275259"/>
      <joint id="10" name="J" x="0.208379516604869" y="0.064645915424205"/>
      <joint id="11" name="V" x="0.225355070643835" y="0.050334012508445"/>
      <joint id="12" name="B" x="0.248384692319241" y="0.041929458654272"/>
      <joint id="13" name="Tooth" x="0.249972203623889" y="0.010346554926819" traced="true"/>
      <joint id="14" name="R1" x="-0.062" y="-0.016"/>
      <joint id="15" name="R2" x="-0.062" y="0.014"/>
      <joint id="16" name="R3" x="-0.03" y="0.03"/>
      <joint id="17" name="R4" x="-0.008" y="0.03"/>
      <plate id="18" name="Cab" joints="1 2 14 15 16 17" colour="#94a3b8"/>
      <plate id="19" name="Boom" joints="1 5 4 3" colour="#f5b547" mass="0.3"/>
      <plate id="20" name="Stick" joints="5 9 6 7 8" colour="#f5b547" mass="0.15"/>
      <plate id="21" name="Bucket" joints="9 13 11 12" colour="#f0876a" mass="0.1"/>
      <link id="22" name="Bucket rocker" a="8" b="10" length="0.0206155281280883"/>
      <link id="23" name="Bucket link" a="10" b="11" length="0.0222036033111745"/>
      <cylinder id="24" name="Boom cylinder" a="2" b="3" closed="0.05" stroke="0.032"/>
      <driver id="25" name="Boom valve" target="24" profile="program">
        <segments>
          <timed-segment span="1.5" to="0.055"/>
          <timed-segment span="2" to="0.06"/>
          <timed-segment span="0.5" dwells="true"/>
          <timed-segment span="1.5" to="0.077"/>
          <timed-segment span="1.5" dwells="true"/>
          <timed-segment span="1" to="0.066"/>
        </segments>
      </driver>
      <cylinder id="26" name="Stick cylinder" a="4" b="6" closed="0.08" stroke="0.032"/>
      <driver id="27" name="Stick valve" target="26" profile="program">
        <segments>
          <timed-segment span="1.5" dwells="true"/>
          <timed-segment span="2" to="0.106"/>
          <timed-segment span="1" dwells="true"/>
          <timed-segment span="1.5" to="0.092"/>
          <timed-segment span="1" dwells="true"/>
          <timed-segment span="1" to="0.086"/>
        </segments>
      </driver>
      <cylinder id="28" name="Bucket cylinder" a="7" b="10" closed="0.062" stroke="0.026"/>
      <driver id="29" name="Bucket valve" target="28" profile="program">
        <segments>
          <timed-segment span="2" dwells="true"/>
          <timed-segment span="2" to="0.085"/>
          <timed-segment span="2" dwells="true"/>
          <timed-segment span="1" to="0.066"/>
          <timed-segment span="1" dwells="true"/>
        </segments>
      </driver>
    </parts>
  </mechanism>
</mechwright>
